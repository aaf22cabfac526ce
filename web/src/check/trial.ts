// Judges one line where it would stand in a scene or a legend, without changing the file.
import { ChangeSet, type Text } from "@codemirror/state";
import { lineFor, putLine } from "../editor/put-line.ts";
import type { Finding, Placement, RuleSet } from "../engine/results.ts";
import type { ProjectFile } from "../project/workspace.ts";
import type { Checker } from "./checker.ts";
import { isComplete, isInFile } from "./findings.ts";

/** No one line is to blame for these, wherever they are reported. */
const ABOUT_WHOLE_FILE = new Set(["scene-name", "bom", "crlf", "element-missing", "map-missing"]);

export interface Trial {
  placement: Placement;
  /** The line is no element, and would be read as part of the map. */
  isRow: boolean;
  /** On the line itself, or in a file that it names. */
  own: Finding[];
  /** What the line would add elsewhere. */
  caused: Finding[];
}

export async function tryLine(
  checker: Checker,
  { project, path }: ProjectFile,
  rules: RuleSet,
  doc: Text,
  line: string,
): Promise<Trial> {
  const placement = await checker.place(project, path, rules, line);
  const changed = ChangeSet.of(putLine(doc, placement, line), doc.length, "\n").apply(doc);
  const before = await checker.checkDraft(project, path, rules, doc.toString());
  const after = await checker.checkDraft(project, path, rules, changed.toString());
  const number = lineFor(placement);
  const isOwn = (f: Finding) => (isInFile(f, path) ? f.line : f.leadingLine) === number;
  // An added line moves those below it.
  const moved = (f: Finding) =>
    !placement.replaces && isInFile(f, path) && f.line >= number ? f.line + 1 : f.line;
  const isOld = (f: Finding) =>
    before.report.findings.some(
      (old) =>
        old.code === f.code &&
        old.file === f.file &&
        (moved(old) === f.line || old.message === f.message),
    );
  const findings = after.report.findings.filter(({ code }) => !ABOUT_WHOLE_FILE.has(code));
  return {
    placement,
    isRow: after.firstRow === number,
    own: findings.filter(isOwn),
    caused: isComplete(before.report) ? findings.filter((f) => !isOwn(f) && !isOld(f)) : [],
  };
}
