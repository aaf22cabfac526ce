// Questions about findings and reports.
import { isOutsideRoot, normalizePath } from "../engine/file-system.ts";
import type { FileRange, Finding, Report } from "../engine/results.ts";
import type { Project } from "../project/project.ts";
import { kindOf } from "../project/store.ts";

export const isInFile = ({ file }: Pick<FileRange, "file">, path: string): boolean =>
  normalizePath(file) === path;

export const isAbsence = (finding: Finding): boolean => finding.absentPath !== undefined;

/** The first finding for each file that is not on the page. */
export function absentFiles(findings: Finding[]): Finding[] {
  const byPath = new Map<string, Finding>();
  for (const finding of findings) {
    const path = finding.absentPath && normalizePath(finding.absentPath);
    if (path && !byPath.has(path)) byPath.set(path, finding);
  }
  return [...byPath.values()];
}

/**
 * Whether a file is absent from a folder that was given whole, so that it is absent on the disk too.
 * Of a path that leads out of the folder, nothing is known.
 */
export function lacksFileInFolder(project: Project, findings: Finding[]): boolean {
  const isInside = ({ absentPath }: Finding) =>
    absentPath && !isOutsideRoot(normalizePath(absentPath));
  return project.id !== "" && kindOf(project) === "folder" && findings.some(isInside);
}

/** An absent legend may give any element and any tile, so less can be checked without it. */
export const lacksLegend = ({ findings }: Report): boolean =>
  findings.some(({ absentKind }) => absentKind === "legend");

export const isComplete = ({ errors, warnings, findings }: Report): boolean =>
  findings.length === errors + warnings;

const keyOf = ({ file, line, column, code }: Finding) =>
  [normalizePath(file), line, column, code].join(":");

/** A legend's own report, and what else is found in a scene that uses it. */
export function withSceneFindings(legend: Report, scene: Report): Report {
  const known = new Set(legend.findings.map(keyOf));
  // A leading line is one of the scene's, and means nothing in the legend.
  const more = scene.findings
    .filter((f) => !known.has(keyOf(f)))
    .map((f) => ({ ...f, leadingLine: 0 }));
  const errors = more.filter(({ severity }) => severity === "error").length;
  return {
    errors: legend.errors + errors,
    absent: legend.absent + more.filter(isAbsence).length,
    warnings: legend.warnings + more.length - errors,
    findings: [...legend.findings, ...more].sort((a, b) => +isAbsence(a) - +isAbsence(b)),
  };
}
