// What passes between the page and the worker that checks for it.
import type { VirtualFile } from "../engine/file-system.ts";

export interface CheckRequest {
  /** With the first question only. */
  module?: WebAssembly.Module;
  /** Whether the files are those of another disk, or only what has changed on this one. */
  isNewFileSystem: boolean;
  files: [string, VirtualFile][];
  /** Functions of the engine, each with its arguments. */
  calls: [string, ...(string | number)[]][];
}

export type CheckResponse = { results: unknown[]; used: string[]; pending: string[] } | { failure: string };
