// Checking happens here, so that typing never waits for it.
import { VirtualFileSystem } from "../engine/file-system.ts";
import { Engine } from "../engine/engine.ts";
import type { CheckRequest, CheckResponse } from "./protocol.ts";

let engine: Engine | undefined;

async function respond({
  module,
  isNewFileSystem,
  files,
  removed,
  calls,
}: CheckRequest): Promise<CheckResponse> {
  const ready = (engine = module ? await Engine.create(module) : engine);
  if (!ready) throw new Error("it has no engine");
  const fileSystem = (ready.fileSystem = isNewFileSystem
    ? new VirtualFileSystem()
    : ready.fileSystem);
  for (const path of removed) fileSystem.remove(path);
  for (const [path, file] of files) fileSystem.put(path, file);
  fileSystem.used.clear();
  fileSystem.pending.clear();
  const results = calls.map((call) => ready.query(...call));
  return { results, used: [...fileSystem.used], pending: [...fileSystem.pending] };
}

addEventListener("message", (event: MessageEvent<CheckRequest>) => {
  respond(event.data).then(
    (reply) => postMessage(reply),
    (error: unknown) => postMessage({ failure: error instanceof Error ? error.message : "?" }),
  );
});
