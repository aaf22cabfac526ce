// The messages between the page and a worker.
import type { VirtualFile } from "../engine/file-system.ts";

/** A function of the engine, with its arguments. */
export type Call = [string, ...(string | number)[]];

export type SentFile = [path: string, file: Omit<VirtualFile, "identity">];

export interface WorkerRequest {
  /** Sent with the first request only. */
  module?: WebAssembly.Module;
  /** If true, `files` replaces the worker's files. If false, it holds only the changes. */
  isNewFileSystem: boolean;
  /** A file may come without its bytes, until the worker finds that it needs them. */
  files: SentFile[];
  removed: string[];
  calls: Call[];
}

export interface WorkerResult {
  results: unknown[];
  /** The files that the library looked for and found. */
  found: string[];
  /** Those of them that it read. */
  read: string[];
}

export type WorkerResponse = WorkerResult | { pending: string[] } | { failure: string };
