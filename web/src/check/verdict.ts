// Puts a report into words. Files that are not on the page are told apart from faults.
import type { Report } from "../engine/results.ts";
import { pluralize } from "../panels/toasts.ts";
import { absentFiles, isAbsence, lacksLegend } from "./findings.ts";

export interface Verdict {
  /** A class of the style sheet. */
  style: "valid" | "warning" | "error" | "absent";
  badge: string;
  summary: string;
}

export interface Subject {
  noun: "scene" | "legend";
  /** All of its project's files are here, so one that is absent is an error. */
  isInWholeFolder: boolean;
}

export const whereAbsent = (isInWholeFolder: boolean): string =>
  isInWholeFolder ? "not in this folder" : "not on this page";

/** Such as "4 textures and 1 sound are not on this page". */
function describeAbsent({ findings, absent }: Report, isInWholeFolder: boolean): string {
  const kinds = absentFiles(findings).map(({ absentKind }) => absentKind ?? "file");
  const counts = [...new Set(kinds)].map((kind) =>
    pluralize(kinds.filter((each) => each === kind).length, kind),
  );
  const atLeast = findings.filter(isAbsence).length < absent ? "At least " : "";
  const list = new Intl.ListFormat("en-GB").format(counts);
  return `${atLeast}${list} ${kinds.length === 1 ? "is" : "are"} ${whereAbsent(isInWholeFolder)}`;
}

export function verdictOf(report: Report, { noun, isInWholeFolder }: Subject): Verdict {
  const { absent, warnings, findings } = report;
  const errors = report.errors - absent;
  const hidden = errors + warnings - findings.filter((each) => !isAbsence(each)).length;
  const details = (first: string) =>
    [first, warnings && pluralize(warnings, "warning"), hidden && `${hidden} not shown`]
      .filter(Boolean)
      .join(", ");
  const style = errors ? "error" : warnings ? "warning" : "valid";
  const count = errors || warnings ? pluralize(errors || warnings, style) : "";
  if (!absent) {
    return {
      style,
      badge: count || "valid",
      summary: details(errors ? count : `The ${noun} is valid`),
    };
  }
  const absence = describeAbsent(report, isInWholeFolder);
  const isPartial = lacksLegend(report);
  const none = `${warnings ? "errors" : "faults"}${isPartial ? " so far" : ""}`;
  if (isInWholeFolder) {
    const others = details(errors ? pluralize(errors, "other error") : `No other ${none}`);
    return {
      style: "error",
      badge: errors ? count : "lacks files",
      summary: `${absence}. ${others}`,
    };
  }
  return {
    style: isPartial && !count ? "absent" : style,
    badge: count || (isPartial ? "unknown" : "no faults"),
    summary: `${details(errors ? count : `No ${none}`)}. ${absence}`,
  };
}
