// Decides the project and path of each imported file. Scenes always get a project of their own, so
// neither they nor their textures replace anything.
import { folderOf, nameOf } from "../engine/file-system.ts";
import { areEqual } from "./bytes.ts";
import { isAsset } from "./file-kinds.ts";
import { comparePaths, freePath, isScene } from "./file-names.ts";
import { placeFiles, type Placement } from "./placement.ts";
import { Project } from "./project.ts";
import { isInStock } from "./stock.ts";
import { kindOf, type Files, type ProjectKind, type ProjectStore } from "./store.ts";

export interface ProjectPlan {
  kind: ProjectKind;
  name: string;
  files: Files;
  /** The scene to open. */
  scene: string;
  /** How many of the files are copies from the project that was open. */
  copied: number;
}

const scenesAmong = (files: Files) =>
  files
    .map(([path]) => path)
    .filter(isScene)
    .sort(comparePaths);

/** The user's textures, sounds and legends in a project. */
function ownAssets(project: Project): Files {
  return [...project.own].flatMap((path): Files => {
    const bytes = project.ownBytes(path);
    return bytes && isAsset(path) && !isInStock(path) ? [[path, bytes]] : [];
  });
}

/** Copies of the user's files in `source` that the scenes of `project` name and lack. */
export async function assetsToCopy(
  source: Project,
  project: Project,
  more: Files = [],
): Promise<Files> {
  const files = [...more, ...ownAssets(source)];
  const isLacking = (path: string) => !project.own.has(path);
  return [...(await placeFiles(project, project.scenes(), files, isLacking)).placed];
}

function planFolder(top: string, files: Files): ProjectPlan {
  const inside: Files = files.map(([path, bytes]) => [path.slice(top.length), bytes]);
  const [scene = ""] = scenesAmong(inside);
  return { kind: "folder", name: top.slice(0, -1), files: inside, scene, copied: 0 };
}

/** Scenes that came without one folder round them. What they lack is copied from `open`. */
async function planLoose(files: Files, open: Project): Promise<ProjectPlan> {
  const draft = new Project("");
  const add = (added: Iterable<Files[number]>) => {
    for (const [path, bytes] of added) draft.write(path, bytes);
  };
  const isTaken = (path: string) => draft.has(path);
  // What came in a folder keeps its path.
  const isFixed = ([path]: Files[number]) => isScene(path) || path.includes("/");
  for (const [path, bytes] of files.filter(isFixed)) draft.write(freePath(path, isTaken), bytes);
  const scenes = draft.scenes();
  const assets = files.filter(([path]) => !isScene(path));
  const { placed, unnamed } = await placeFiles(draft, scenes, assets, (path) => !isTaken(path));
  add(placed);
  for (const [path, bytes] of unnamed) {
    if (!path.includes("/") && isAsset(path)) draft.write(freePath(path, isTaken), bytes);
  }
  // A copied legend may name a texture of this drop.
  const copies = await assetsToCopy(open, draft, assets);
  add(copies);
  const [scene = ""] = scenes;
  return {
    kind: files.some(([path]) => path.includes("/")) ? "folder" : "loose",
    name: scenes.length > 1 ? `${nameOf(scene)} and ${scenes.length - 1} more` : nameOf(scene),
    files: [...draft.fileSystem.files].map(([path, { bytes }]) => [path, bytes]),
    scene,
    copied: copies.length,
  };
}

/** There must be a scene among the files. */
export async function planProject(files: Files, open: Project): Promise<ProjectPlan> {
  const tops = new Set(files.map(([path]) => path.slice(0, path.indexOf("/") + 1)));
  const [top] = tops.size === 1 ? tops : [];
  return top ? planFolder(top, files) : planLoose(files, open);
}

export function planScene(path: string, bytes: Files[number][1]): ProjectPlan {
  return { kind: "loose", name: nameOf(path), files: [[path, bytes]], scene: path, copied: 0 };
}

/** A project of the same kind and name that has all of the plan's files already. */
export function findProject(store: ProjectStore, plan: ProjectPlan): Project | undefined {
  return [...store.projects.values()].find(
    (project) =>
      kindOf(project) === plan.kind &&
      [project.name, project.name.replace(/ \(\d+\)$/, "")].includes(plan.name) &&
      (plan.kind === "loose" || project.own.size === plan.files.length) &&
      plan.files.every(([path, bytes]) => areEqual(project.ownBytes(path), bytes)),
  );
}

/**
 * Files without a scene go where the open scene names them, or else where another of the user's
 * scenes in its project does. Other assets go beside it, and are still listed as unnamed.
 */
export async function planAssets(
  project: Project,
  scene: string,
  files: Files,
): Promise<Placement> {
  const first = await placeFiles(project, [scene], files);
  const others = project.scenes().filter((path) => path !== scene && project.own.has(path));
  const { placed, unnamed } = await placeFiles(project, others, first.unnamed);
  for (const [path, bytes] of first.placed) placed.set(path, bytes);
  for (const file of unnamed.filter(([path]) => isAsset(path))) {
    const path = file[0].includes("/") ? file[0] : folderOf(scene) + file[0];
    if (!placed.has(path)) placed.set(path, file[1]);
  }
  return { placed, unnamed };
}
