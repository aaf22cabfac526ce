// Decides the project and path of each imported file. An existing scene is never replaced.
import { folderOf, nameOf, normalizePath } from "../engine/file-system.ts";
import type { Project } from "./project.ts";
import type { Files, ProjectStore } from "./store.ts";

export interface ImportPlan {
  project: Project;
  files: Files;
  /** The scene to open, if there is one among the files. */
  scene: string | undefined;
}

const isScene = (path: string) => /\.cub$/i.test(path);

/** A loose file gets the path that the scene uses for its name, or goes beside the scene. */
function pathForLooseFile(name: string, scenePath: string, sceneText: string): string {
  const folder = folderOf(scenePath);
  const words = sceneText.slice(0, 100_000).split(/[\s="]+/);
  const named = words.find((word) => nameOf(word) === name);
  return normalizePath(named?.startsWith("/") ? named : folder + (named ?? name));
}

/** A folder with scenes becomes a new project, so that no bundled file hides a missing one. */
function asProject(store: ProjectStore, files: Files): ImportPlan {
  const tops = new Set(files.map(([path]) => path.slice(0, path.indexOf("/") + 1)));
  const [top = ""] = tops.size === 1 ? tops : [];
  const inside: Files = files.map(([path, bytes]) => [path.slice(top.length), bytes]);
  const scenes = inside.map(([path]) => path).filter(isScene);
  return {
    project: store.add(top.slice(0, -1) || "Dropped"),
    files: inside,
    scene: scenes.sort()[0],
  };
}

export async function planImport(
  store: ProjectStore,
  files: Files,
  open: { project: Project; path: string; text: string },
): Promise<ImportPlan> {
  const first = files.find(([path]) => isScene(path));
  if (first && files.some(([path]) => path.includes("/"))) return asProject(store, files);
  const project = first ? store.home : open.project;
  const scene = first && (await project.freePathFor(...first));
  const text = first ? new TextDecoder().decode(first[1]) : open.text;
  const placed: Files = [];
  for (const [path, bytes] of files) {
    if (isScene(path)) placed.push([await project.freePathFor(path, bytes), bytes]);
    else if (path.includes("/")) placed.push([path, bytes]);
    else placed.push([pathForLooseFile(path, scene ?? open.path, text), bytes]);
  }
  return { project, files: placed, scene };
}
