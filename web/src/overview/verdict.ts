// A scene's report, as the overview sums it up.
import { normalizePath, nameOf } from "../engine/file-system.ts";
import type { Finding, Report } from "../engine/results.ts";
import { pluralize } from "../panels/toasts.ts";

/** "absent" means that nothing is wrong, but for files that are not on the page. */
export const VERDICT_KINDS = ["valid", "absent", "faulty"] as const;
export type VerdictKind = (typeof VERDICT_KINDS)[number];

export interface Verdict {
  kind: VerdictKind;
  label: string;
  /** The first error, or else the absent files, or else the first warning. */
  detail: string;
  /** For a faulty scene, the count of its absent files. */
  aside: string;
}

function describe(scene: string, finding: Finding | undefined): string {
  if (!finding) return "";
  const { file, line, message } = finding;
  return `${normalizePath(file) === scene ? "Line " : `${nameOf(file)}:`}${line}: ${message}`;
}

export function verdictOf(scene: string, report: Report): Verdict {
  const { errors, absent, warnings, findings } = report;
  const listed = findings.filter(({ severity }) => severity === "error");
  const paths = [...new Set(listed.flatMap(({ absentPath }) => absentPath ?? []))];
  const absence = paths.length > 0 ? `${pluralize(paths.length, "file")} absent` : "";
  const fault = listed.find(({ absentPath }) => absentPath === undefined);
  if (fault) {
    const label = pluralize(errors - absent, "error");
    return { kind: "faulty", label, detail: describe(scene, fault), aside: absence };
  }
  if (absence) {
    return { kind: "absent", label: absence, detail: paths.map(nameOf).join(", "), aside: "" };
  }
  const aside = warnings > 0 ? pluralize(warnings, "warning") : "";
  return { kind: "valid", label: "Valid", detail: describe(scene, findings[0]), aside };
}

export function verdictOnFailure(error: unknown): Verdict {
  const detail = error instanceof Error ? error.message : String(error);
  return { kind: "faulty", label: "Not checked", detail, aside: "" };
}
