// Says that a paste has changed line ends, and how a file that keeps them would be judged.
import type { Editor } from "../editor/editor.ts";
import { RULE_SETS, levelOf, type Level, type Vocabulary } from "../engine/results.ts";
import { showToast } from "./toasts.ts";

const NAMES = { CRLF: "Windows line ends (CRLF)", CR: "lone carriage returns (CR) for line ends" };

export function attachLineEndsNotice(editor: Editor, vocabulary: Vocabulary): void {
  editor.lineEndsChanged.listen((kind) => {
    const gets = (level: Level, words: string) => {
      const sets = RULE_SETS.filter((rules) => levelOf(vocabulary, "crlf", rules) === level);
      return sets.length > 0 ? [`${words} under ${sets.join(" and ")}`] : [];
    };
    const verdicts = [...gets("warning", "a warning"), ...gets("error", "an error")].join(", and ");
    showToast(
      `The pasted text had ${NAMES[kind]}, which are now LF. A file that keeps them gets ${verdicts}.`,
      "good",
    );
  });
}
