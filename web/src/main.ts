// The entry point: loads the engine, and opens a share link or the scene of the last visit.
import { Engine } from "./engine/engine.ts";
import { preloadZipLibrary } from "./load-zip-library.ts";
import { openLink } from "./panels/links.ts";
import { showToast, showError } from "./panels/toasts.ts";
import { createPlayground } from "./playground.ts";
import { FIRST_VISIT, loadLastOpened } from "./project/last-opened.ts";
import { ProjectStore } from "./project/store.ts";

// Not compileStreaming, which needs a server that sends the MIME type of .wasm files.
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
  const store = new ProjectStore(showToast);
  const restored = store.restore().catch(() => showToast("This browser will not keep your work."));
  const module = await compileEngine();
  await restored;
  const { project: id, path, legend, rules } = loadLastOpened();
  const workspace = createPlayground(module, await Engine.create(module), store, rules);
  if (await openLink(workspace)) return;
  const project = store.projects.get(id);
  if (!project?.has(path)) return workspace.open(store.home, FIRST_VISIT.path);
  await workspace.open(project, legend && project.has(legend) ? legend : path, { project, path });
}

addEventListener("error", (event) => {
  if (event.error) showError(event.error);
});
addEventListener("unhandledrejection", (event) => showError(event.reason));
preloadZipLibrary();
start().catch(showError);
