// The entry point of a published game: the 3D view alone, which opens on the game's title.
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

const PARALLEL_FETCHES = 3;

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

/** A scene that is not a game has no title of its own. This covers it until it is first played. */
function showPoster(): void {
  const poster = byId("poster", HTMLElement);
  const canvas = byId("view", HTMLCanvasElement);
  poster.hidden = false;
  canvas.after(poster);
  canvas.addEventListener("focus", () => poster.remove(), { once: true });
  byId("play", HTMLButtonElement).focus();
}

/** So that an exit need not wait. A file that fails is fetched again when a level needs it. */
function fetchTheRest(project: Project): void {
  const waiting = project.bundled.values();
  const fetchInTurn = async () => {
    for (const path of waiting) await project.read(path).catch(() => undefined);
  };
  for (let i = 0; i < PARALLEL_FETCHES; i++) void fetchInTurn();
}

function projectOf({ title, files, firstView }: Manifest): Project {
  const resources = new Map(files.map(([[path], resource]) => [path, resource]));
  for (const path of firstView) progress.max += resources.get(path)?.size ?? 0;
  const fetchFile = (path: string) => {
    const resource = resources.get(path) ?? { url: path, size: 0 };
    return firstView.includes(path) ? fetchWithProgress(resource) : fetchResource(resource);
  };
  // The id keeps saves apart: a site may have many games, and a folder one game after another.
  const id = `published${new URL(".", location.href).pathname}${title}`;
  return new Project(
    title,
    files.map(([file]) => file),
    id,
    fetchFile,
  );
}

async function start(): Promise<void> {
  if (location.protocol === "file:") throw new Error(FROM_DISK);
  const manifest = JSON.parse(byId("manifest", HTMLScriptElement).text) as Manifest;
  progress.max = manifest.engine.size;
  const project = projectOf(manifest);
  const [engine] = await Promise.all([
    loadEngine(manifest.engine),
    ...manifest.firstView.map((path) => project.read(path)),
  ]);
  const view = new View(new Game(engine), "page");
  view.show(project, manifest.scene, manifest.rules);
  await view.whenFetched();
  byId("loading", HTMLElement).hidden = true;
  byId("game", HTMLElement).inert = false;
  if (!(await view.showTitle())) showPoster();
  view.firstPlayed.listen(() => fetchTheRest(project));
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
