// Checking happens here, so that typing never waits for it.
import { Disk } from "../engine/disk.ts";
import { Engine } from "../engine/engine.ts";
import type { Question, Reply } from "./messages.ts";

let engine: Engine | undefined;

async function answer({ module, isNewDisk, files, calls }: Question): Promise<Reply> {
  const ready = (engine = module ? await Engine.create(module) : engine);
  if (!ready) throw new Error("it has no engine");
  const disk = (ready.disk = isNewDisk ? new Disk() : ready.disk);
  for (const [path, file] of files) disk.put(path, file);
  disk.used.clear();
  disk.wanted.clear();
  const answers = calls.map((call) => ready.ask(...call));
  return { answers, used: [...disk.used], wanted: [...disk.wanted] };
}

addEventListener("message", (event: MessageEvent<Question>) => {
  answer(event.data).then(
    (reply) => postMessage(reply),
    (error: unknown) => postMessage({ failure: error instanceof Error ? error.message : "?" }),
  );
});
