// Work on many scenes happens here, so that neither the page nor the live check waits for it.
import { Engine } from "../engine/engine.ts";
import { normalizePath, VirtualFileSystem } from "../engine/file-system.ts";
import type { BatchRequest, BatchResponse } from "./protocol.ts";

class RecordingFileSystem extends VirtualFileSystem {
  readonly readPaths = new Set<string>();

  override read(path: string, size: number): Uint8Array | undefined {
    this.readPaths.add(normalizePath(path));
    return super.read(path, size);
  }
}

const fileSystem = new RecordingFileSystem();
let engine: Engine | undefined;
let lastIdentity = 0;

async function respond({ module, files, call }: BatchRequest): Promise<BatchResponse> {
  if (module) engine = await Engine.create(module);
  if (!engine) throw new Error("the worker has no engine");
  engine.fileSystem = fileSystem;
  for (const [path, file] of files) fileSystem.put(path, { ...file, identity: ++lastIdentity });
  const { used, pending, readPaths } = fileSystem;
  for (const paths of [used, pending, readPaths]) paths.clear();
  const value = engine.query(...call);
  if (pending.size > 0) return { pending: [...pending] };
  return { value, found: [...used], read: [...readPaths] };
}

addEventListener("message", (event: MessageEvent<BatchRequest>) => {
  respond(event.data).then(
    (reply) => postMessage(reply),
    (error: unknown) => postMessage({ failure: error instanceof Error ? error.message : "?" }),
  );
});
