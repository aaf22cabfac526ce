// A row of text as the columns in which it is shown. A column holds one character, which may be
// two UTF-16 units. A tab is followed by empty strings as far as the next tab stop.

export const VOID = " ";

/** Both the text panel and the 3D view have tab stops this far apart. */
const TAB_WIDTH = 4;

/** A plain row stays a string, since a large map has millions of cells. */
export type Columns = string | readonly string[];

export const isVoid = (column: string | undefined): boolean =>
  !column || column === VOID || column === "\t";

export function columnsOf(text: string): Columns {
  if (!/[\t\ud800-\udfff]/.test(text)) return text;
  const columns: string[] = [];
  for (const character of text) {
    columns.push(character);
    while (character === "\t" && columns.length % TAB_WIDTH !== 0) columns.push("");
  }
  return columns;
}

/** The column of a row's character. Both count from 0, and may lie beyond the row. */
export function columnOfCharacter(columns: Columns, index: number): number {
  if (typeof columns === "string" || index < 0) return index;
  let column = 0;
  for (let passed = 0; passed < index; passed++) {
    do column++;
    while (columns[column] === "");
  }
  return column;
}

/** The number of void columns at the start. Infinite if there are no others. */
export function indentOf(columns: Columns): number {
  for (let i = 0; i < columns.length; i++) if (!isVoid(columns[i])) return i;
  return Infinity;
}

export function trimmedLength(columns: Columns): number {
  let length = columns.length;
  while (length > 0 && isVoid(columns[length - 1])) length--;
  return length;
}

/** A tab that covers the column becomes spaces, so that the rest of the row stays in place. */
export function setColumn(columns: string[], at: number, character: string): void {
  while (columns.length <= at) columns.push(VOID);
  let start = at;
  while (columns[start] === "") start--;
  if (columns[start] === "\t") {
    do columns[start++] = VOID;
    while (columns[start] === "");
  }
  columns[at] = character;
}

/** Moves a row to the right, or to the left within its indent. Its tabs become spaces. */
export function shiftColumns(columns: Columns, by: number): string[] {
  const spaced = Array.from(columns, (column) => (isVoid(column) ? VOID : column));
  return by < 0 ? spaced.slice(-by) : Array<string>(by).fill(VOID).concat(spaced);
}
