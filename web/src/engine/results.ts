// The types of the results that the C files in web/engine return.

/** In the order of the library's `cub_rules`. */
export const RULE_SETS = ["default", "subject", "strict", "flood"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const isPlayer = (character: string): boolean => /^[NESW]$/.test(character);

/** Within one line. */
export interface TextRange {
  line: number;
  /** From 1, in characters. */
  column: number;
  endColumn: number;
}

export interface Token extends TextRange {
  kind: string;
}

/** The text after a fix, in three parts. */
export interface FixedText {
  before: Uint8Array;
  replacement: string;
  after: Uint8Array;
}

export interface FileRange extends TextRange {
  /** As the library spells it, which may be with `.` and `..`. */
  file: string;
}

export interface Finding extends FileRange {
  code: string;
  severity: "error" | "warning";
  message: string;
  help: string;
  hasFix?: boolean;
  /**
   * Set if the only fault is that a named file is not on the page. It is where the library looked
   * first: the folder of `file`, and then the path as it is written.
   */
  absentPath?: string;
  absentKind?: "texture" | "sound" | "legend" | "level" | "file";
  /** For a finding in a legend or a later level: the checked file's line that leads there. */
  leadingLine?: number;
  /** For an exit to a faulty level: that level's first error. */
  cause?: FileRange;
  /** What the view does about the fault. Only the findings of `Guesses` have it. */
  guess?: string;
}

export interface Report {
  errors: number;
  /** How many of the errors have an `absentPath`. They are the last of the findings. */
  absent: number;
  warnings: number;
  findings: Finding[];
}

export interface Swatch {
  /** 0xRRGGBB. */
  color?: number;
  /** A square of RGBA. */
  thumbnail?: Uint8Array<ArrayBuffer>;
}

/** One of the six required elements. If no line gives it, or tries to, it has only an identifier. */
export interface SceneElement extends Swatch {
  identifier: string;
  file?: string;
  line?: number;
  value?: string;
}

export interface Tile extends Swatch {
  character: string;
  kind: string;
  /** A short name, such as "red key" or its texture's stem. */
  label: string;
  /** Where it is declared. A built-in or guessed tile has none. */
  file?: string;
  /** The names of its channels, and of its pair of portals or teleporters. */
  sends?: string;
  receives?: string;
  pair?: string;
  /** What sets a wall or a floor apart from others of its kind. */
  feature?: "mirror" | "lift" | "teleporter" | "harmful";
  /** The map uses it, but nothing declares it. */
  isGuessed?: boolean;
}

/** A character whose meaning is guessed, and the place of its first cell. */
export interface GuessedTile extends Tile {
  line: number;
  column: number;
  /** Such as "a wall, because it touches void". */
  description: string;
  /** For each kind of tile, a line that declares the character as that. */
  lines: Record<string, string>;
}

/** What loading a scene with `guess` makes of its faults. */
export interface Guesses {
  findings: Finding[];
  tiles: GuessedTile[];
  /** The lines that were taken for the map. Empty if nothing had to be guessed. */
  rowLines: number[];
}

/** Where a new element belongs. Each is a line's number, or 0 if there is no such line. */
export interface Placement {
  /** The line that gives the same thing. */
  replaces: number;
  headerEnd: number;
  firstRow: number;
}

export type LayerName = "FLOORS" | "CEILINGS";

/** Its cells stand in the map's columns. */
export interface LayerLayout {
  name: LayerName;
  headingLine: number;
  /** The height that a 1 stands for. */
  step: number;
  rowLines: number[];
}

export interface Outline {
  tokens: Token[];
  elements: SceneElement[];
  tiles: Tile[];
  /** The line of each of the map's rows. */
  rowLines: number[];
  /** Cell x is character `firstColumn + x * columnStep` of its row. */
  firstColumn: number;
  columnStep: number;
  layers: LayerLayout[];
  /** Paths from a hole in the wall back to the player, each as x, y, x, y and so on. */
  leaks: number[][];
}

export type Level = "allow" | "warning" | "error";

export interface Vocabulary {
  /** `levels` are in the order of RULE_SETS. */
  rules: { code: string; summary: string; reason: string; levels: Level[] }[];
  elements: { identifier: string; example: string }[];
  kinds: string[];
  /** A flag has no example. */
  properties: { name: string; example?: string; kinds: string[] }[];
}

export function levelOf(vocabulary: Vocabulary, code: string, rules: RuleSet): Level | undefined {
  return vocabulary.rules.find((rule) => rule.code === code)?.levels[RULE_SETS.indexOf(rules)];
}

export interface ViewCone {
  x: number;
  y: number;
  heading: number;
  /** Where each ray ends, as x, y, x, y and so on. */
  rays: number[];
}

export interface Sound {
  path: string;
  left: number;
  right: number;
}

export interface AudibleSounds {
  sounds: Sound[];
  hums: Sound[];
  music: Sound[];
}
