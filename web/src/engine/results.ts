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

export interface Finding extends TextRange {
  code: string;
  severity: "error" | "warning";
  file: string;
  message: string;
  help: string;
}

export interface Report {
  errors: number;
  warnings: number;
  findings: Finding[];
}

export interface Swatch {
  /** 0xRRGGBB. */
  color?: number;
  /** A square of RGBA. */
  thumbnail?: Uint8Array<ArrayBuffer>;
}

/** One of the six required elements. `file` and `line` are absent if it is missing. */
export interface SceneElement extends Swatch {
  identifier: string;
  file?: string;
  line?: number;
}

export interface Tile extends Swatch {
  character: string;
  kind: string;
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
  /** Paths from a hole in the wall back to the player, each as x, y, x, y and so on. */
  leaks: number[][];
}

export interface Vocabulary {
  rules: { code: string; summary: string; reason: string }[];
  elements: { identifier: string; example: string }[];
  kinds: string[];
  /** A flag has no example. */
  properties: { name: string; example?: string; kinds: string[] }[];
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
