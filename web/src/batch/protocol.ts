// The messages between the page and the batch worker.
import type { VirtualFile } from "../engine/file-system.ts";

export type BatchFile = [path: string, file: Omit<VirtualFile, "identity">];

export interface BatchRequest {
  /** Sent with the first request only. */
  module?: WebAssembly.Module;
  /** At first every file, perhaps without its bytes. Later, those that the worker has asked for. */
  files: BatchFile[];
  /** A function of the engine, with its arguments. */
  call: [string, ...(string | number)[]];
}

export interface BatchResult<Value = unknown> {
  value: Value;
  /** The files that the library looked for and found. */
  found: string[];
  /** Those of them that it read. */
  read: string[];
}

export type BatchResponse = BatchResult | { pending: string[] } | { failure: string };
