// Completes identifiers, kinds, properties and paths, from the text before the cursor.
import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import type { Vocabulary } from "../engine/results.ts";
import { outlineField } from "./outline.ts";

const IMAGE = /\.(xpm|xpm42|png|jpe?g|bmp)$/i;
const SOUND = /\.(wav|ogg)$/i;
const FILE_TYPES = [IMAGE, SOUND, /\.legend$/i, /\.cub$/i];

/** The files that are of the same type as the one in an example. */
function pathsLike(example: string | undefined, paths: string[]): Completion[] {
  const type = FILE_TYPES.find((each) => each.test(example ?? ""));
  return paths.filter((path) => type?.test(path)).map((label) => ({ label }));
}

function completionsAfter(
  vocabulary: Vocabulary,
  before: string,
  paths: () => string[],
): Completion[] {
  const { elements, kinds, properties } = vocabulary;
  const words = before.trimStart().split(/\s+/);
  const [identifier, , kind = ""] = words;
  if (words.length === 1) {
    return elements.map(({ identifier: label, example }) => ({
      label,
      detail: example,
      apply: `${label} `,
    }));
  }
  if (identifier !== "TILE") {
    return pathsLike(elements.find((each) => each.identifier === identifier)?.example, paths());
  }
  if (words.length < 4) return words.length === 3 ? kinds.map((label) => ({ label })) : [];
  if (before.endsWith("=")) {
    return pathsLike(
      properties.find((each) => before.endsWith(` ${each.name}=`))?.example,
      paths(),
    );
  }
  return properties
    .filter((each) => each.kinds.includes(kind))
    .map(({ name, example }) =>
      example ? { label: name, detail: example, apply: `${name}=` } : { label: name },
    );
}

const isPath = (word: string) => FILE_TYPES.some((type) => type.test(word));

/** Whether the line could end here. Enter must then end it, and not choose from a list. */
function couldEnd(before: string, word: string, options: Completion[]): boolean {
  if (word !== "") return isPath(word) || options.some((o) => o.label === word && !o.apply);
  const words = before.trim().split(/\s+/);
  return !before.endsWith("=") && (words[0] === "TILE" ? words.length > 2 : isPath(before.trim()));
}

/** `paths` lists every file as the scene would name it. */
export function completion(vocabulary: Vocabulary, paths: () => string[]): CompletionSource {
  return (context) => {
    const { mapStart } = context.state.field(outlineField);
    const word = context.matchBefore(/[^\s=]*/);
    const line = context.state.doc.lineAt(context.pos);
    // A new line just above the map counts as part of it until the next outline.
    if (!word || (mapStart !== null && line.from > mapStart)) return null;
    const before = context.state.sliceDoc(line.from, word.from);
    if (word.text === "" && before.trim() === "" && !context.explicit) return null;
    const from = word.text.startsWith("./") ? word.from + 2 : word.from;
    const options = completionsAfter(vocabulary, before, paths);
    return !context.explicit && couldEnd(before, word.text, options) ? null : { from, options };
  };
}
