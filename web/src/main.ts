import { Engine } from "./engine/engine.ts";
import { attachFiles, openLink } from "./panels/files.ts";
import { say, sayError } from "./panels/messages.ts";
import { Playground } from "./playground.ts";
import { OPENING, loadBookmark } from "./project/bookmark.ts";
import { Shelf } from "./project/shelf.ts";

// Not compileStreaming, which needs a host that knows the type of a .wasm file.
async function compileEngine(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await (await fetch("engine.wasm")).arrayBuffer());
  } catch {
    throw new Error(
      "The engine could not be loaded. It needs a browser with WebAssembly SIMD: reload to try again.",
    );
  }
}

async function start(): Promise<void> {
  const shelf = new Shelf();
  const restored = shelf.restore().catch(() => say("This browser will not keep your work."));
  const module = await compileEngine();
  await restored;
  const { project: name, path, rules } = loadBookmark();
  const page = new Playground(module, await Engine.create(module), shelf, rules);
  attachFiles(page);
  if (await openLink(page)) return;
  const project = shelf.projects.get(name);
  if (project?.disk.find(path)) await page.open(project, path);
  else await page.open(shelf.home, OPENING.path);
}

addEventListener("error", (event) => {
  if (event.error) sayError(event.error);
});
addEventListener("unhandledrejection", (event) => sayError(event.reason));
start().catch(sayError);
