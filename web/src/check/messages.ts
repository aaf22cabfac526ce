// What passes between the page and the worker that checks for it.
import type { DiskFile } from "../engine/disk.ts";

export interface Question {
  /** With the first question only. */
  module?: WebAssembly.Module;
  /** Whether the files are those of another disk, or only what has changed on this one. */
  isNewDisk: boolean;
  files: [string, DiskFile][];
  /** Functions of the engine, each with its arguments. */
  calls: [string, ...(string | number)[]][];
}

export type Reply = { answers: unknown[]; used: string[]; wanted: string[] } | { failure: string };
