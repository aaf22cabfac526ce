// The messages between the page and the checking worker.
import type { VirtualFile } from "../engine/file-system.ts";

export interface CheckRequest {
  /** Sent with the first request only. */
  module?: WebAssembly.Module;
  /** If true, `files` replaces the worker's files. If false, it holds only the changes. */
  isNewFileSystem: boolean;
  files: [string, VirtualFile][];
  removed: string[];
  /** Functions of the engine, each with its arguments. */
  calls: [string, ...(string | number)[]][];
}

export type CheckResponse =
  { results: unknown[]; used: string[]; pending: string[] } | { failure: string };
