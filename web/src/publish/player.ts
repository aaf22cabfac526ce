// The entry point of a published game: the 3D view alone, with every file loaded before it starts.
import { byId } from "../dom.ts";
import { Engine } from "../engine/engine.ts";
import { Game } from "../engine/game.ts";
import { showError } from "../panels/toasts.ts";
import { Project } from "../project/project.ts";
import { View } from "../view/view.ts";
import { fetchResource } from "./load.ts";
import type { Manifest, Resource } from "./manifest.ts";

const FROM_DISK =
  "A browser does not let a page that is opened from a disk read the files beside it. " +
  "Upload this folder to a static host. Or, to try it here, run “python3 -m http.server” " +
  "in the folder and open http://localhost:8000.";

const status = byId("loading-status", HTMLElement);
const progress = byId("loading-progress", HTMLProgressElement);

function fetchWithProgress(resource: Resource) {
  return fetchResource(resource, (count) => {
    progress.value += count;
    if (!progress.hidden) status.textContent = `Loading… ${Math.floor(progress.position * 100)}%`;
  });
}

async function loadEngine(resource: Resource): Promise<Engine> {
  const bytes = await fetchWithProgress(resource);
  const module = await WebAssembly.compile(bytes).catch(() => {
    throw new Error("This game needs a newer browser, with WebAssembly SIMD.");
  });
  return Engine.create(module);
}

/** It covers the frame until the game is first played. */
function showTitleScreen(): void {
  const poster = byId("poster", HTMLElement);
  const canvas = byId("view", HTMLCanvasElement);
  canvas.after(poster);
  canvas.addEventListener("focus", () => poster.remove(), { once: true });
  byId("loading", HTMLElement).hidden = true;
  byId("game", HTMLElement).inert = false;
  byId("play", HTMLButtonElement).focus();
}

async function start(): Promise<void> {
  if (location.protocol === "file:") throw new Error(FROM_DISK);
  const manifest = JSON.parse(byId("manifest", HTMLScriptElement).text) as Manifest;
  progress.max = manifest.files.reduce((sum, [, { size }]) => sum + size, manifest.engine.size);
  const project = new Project("");
  const [engine] = await Promise.all([
    loadEngine(manifest.engine),
    ...manifest.files.map(async ([path, file]) =>
      project.write(path, await fetchWithProgress(file)),
    ),
  ]);
  new View(new Game(engine)).show(project, manifest.scene, manifest.rules);
  showTitleScreen();
}

addEventListener("error", (event) => {
  if (event.error) showError(event.error);
});
addEventListener("unhandledrejection", (event) => showError(event.reason));
void start()
  .catch((error: unknown) => {
    progress.hidden = true;
    status.role = "alert";
    status.textContent = error instanceof Error ? error.message : String(error);
  })
  .finally(() => (document.body.ariaBusy = "false"));
