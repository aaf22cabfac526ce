// Checking and loading happen here, so that typing never waits for them.
import { Engine } from "../engine/engine.ts";
import { normalizePath, VirtualFileSystem } from "../engine/file-system.ts";
import { messageOf } from "../errors.ts";
import type { WorkerRequest, WorkerResponse } from "./protocol.ts";

class RecordingFileSystem extends VirtualFileSystem {
  readonly readPaths = new Set<string>();

  override read(path: string, size: number): Uint8Array | undefined {
    this.readPaths.add(normalizePath(path));
    return super.read(path, size);
  }
}

let fileSystem = new RecordingFileSystem();
let engine: Engine | undefined;
let lastIdentity = 0;

async function respond(request: WorkerRequest): Promise<WorkerResponse> {
  const ready = (engine = request.module ? await Engine.create(request.module) : engine);
  if (!ready) throw new Error("it has no engine");
  if (request.isNewFileSystem) ready.fileSystem = fileSystem = new RecordingFileSystem();
  for (const path of request.removed) fileSystem.remove(path);
  for (const [path, file] of request.files) {
    fileSystem.put(path, { ...file, identity: ++lastIdentity });
  }
  const { used, pending, readPaths } = fileSystem;
  for (const paths of [used, pending, readPaths]) paths.clear();
  const results = request.calls.map((call) => ready.query(...call));
  if (pending.size > 0) return { pending: [...pending] };
  return { results, found: [...used], read: [...readPaths] };
}

addEventListener("message", (event: MessageEvent<WorkerRequest>) => {
  respond(event.data).then(
    (reply) => postMessage(reply),
    (error: unknown) => postMessage({ failure: messageOf(error) }),
  );
});
