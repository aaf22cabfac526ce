// Takes dropped or chosen files into a project, and says what became of each.
import { nameOf, normalizePath } from "../engine/file-system.ts";
import { areEqual } from "../project/bytes.ts";
import { readInputFiles, type InputFiles, type OnProgress } from "../project/drop.ts";
import { backupsFor } from "../project/file-history.ts";
import { assetKind, describeFile, isAsset } from "../project/file-kinds.ts";
import { isLegend, isScene } from "../project/file-names.ts";
import { planAssets, planProject } from "../project/import.ts";
import { MAX_SCENE_BYTES } from "../project/limits.ts";
import type { Project } from "../project/project.ts";
import type { Files } from "../project/store.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { applyStep } from "./file-steps.ts";
import { openPlan } from "./open-plan.ts";
import { listNames, pluralize, showError, showToast, withProgress } from "./toasts.ts";

const pathsOf = (files: Files) => files.map(([path]) => path);

/** Says why files that no scene names are left out. */
function reportUnused(workspace: Workspace, unused: Files): void {
  const [first, second] = unused;
  if (!first) return;
  if (second) {
    showToast(
      `${listNames(pathsOf(unused))} are left out: they are not scenes, legends, textures or sounds.`,
    );
    return;
  }
  const [path, bytes] = first;
  const kind = describeFile(path, bytes);
  if (kind ?? bytes.length > MAX_SCENE_BYTES) {
    showToast(`${path} is left out. It is ${kind ?? "text, and too large for a scene"}.`);
    return;
  }
  const scene = nameOf(path).replace(/(?<=.)(\.cub)?\.[^.]*$/i, "") + ".cub";
  showToast(`${path} is left out. It is text, but a scene's name ends in .cub.`, "bad", {
    label: "Open as a scene",
    run: () => importScenes(workspace, [[scene, bytes]], workspace.scene.project).catch(showError),
  });
}

async function importScenes(workspace: Workspace, files: Files, open: Project): Promise<void> {
  const plan = await planProject(files, open);
  const project = await openPlan(workspace, plan);
  const taken = new Set(plan.files.map(([, bytes]) => bytes));
  const unused = files.filter(([, bytes]) => !taken.has(bytes));
  const count = files.length - unused.length;
  const scenes = project.scenes().length;
  showToast(
    `Added ${project.name}${count > 1 ? `: ${pluralize(count, "file")}` : ""}` +
      (scenes > 1 ? `, with ${scenes} scenes.` : ".") +
      (plan.copied > 0
        ? ` It names ${pluralize(plan.copied, "file")} that you had open, and has its own copy.`
        : ""),
    "good",
  );
  reportUnused(workspace, unused);
  if (scenes > 1 || plan.kind === "folder") workspace.folderOpened.emit(project);
}

/** A file of the user's that is replaced gets a backup. */
function addFiles(workspace: Workspace, project: Project, files: Files, note = ""): void {
  workspace.save();
  const changes = files.filter(([path, bytes]) => !areEqual(project.ownBytes(path), bytes));
  if (changes.length === 0) {
    showToast(`Nothing has changed in ${listNames(pathsOf(files))}.${note}`, "good");
    return;
  }
  const replaced = pathsOf(changes).filter((path) => project.has(path));
  const added = pathsOf(changes).filter((path) => !project.has(path));
  const backups = backupsFor(project, changes);
  const sentences = [
    added.length > 0 ? `Added ${listNames(added)}.` : "",
    replaced.length > 0 ? `Replaced ${listNames(replaced)}.` : "",
  ];
  const kept = backups.length > 0 ? " What you had before is kept under Files." : "";
  const description = sentences.filter(Boolean).join(" ");
  applyStep(workspace, project, description, () => [...changes, ...backups], kept + note);
}

function noteOnUnnamed(scene: string, unnamed: string[]): string {
  const [path, second] = unnamed;
  if (path === undefined) return "";
  if (second !== undefined) return ` ${scene} does not name ${listNames(unnamed)} yet.`;
  const advice = isLegend(path) ? "add a USE line for it" : "write its path in the text to use it";
  return ` ${nameOf(path)} is ${assetKind(path)} that ${scene} does not name yet: ${advice}.`;
}

async function importAssets(workspace: Workspace, files: Files, { project, path }: ProjectFile) {
  const { placed, unnamed } = await planAssets(project, path, files);
  const note = noteOnUnnamed(path, pathsOf(unnamed).filter(isAsset));
  if (placed.size > 0) addFiles(workspace, project, [...placed], note);
  reportUnused(
    workspace,
    unnamed.filter(([each]) => !isAsset(each)),
  );
}

/** `find` is called at once, since a drop's files can be listed only during its event. */
export async function importFrom(
  workspace: Workspace,
  find: (onProgress: OnProgress) => InputFiles | Promise<InputFiles>,
  wantedPath?: string,
): Promise<void> {
  // The files are meant for this scene, even if another is chosen while they are read.
  const { scene } = workspace;
  const read = await withProgress("Reading files", async (onProgress) =>
    readInputFiles(await find(onProgress), onProgress),
  );
  if (!read) return;
  const { files, refusals } = read;
  const [refusal, ...more] = refusals;
  if (refusal)
    showToast(
      more.length > 0
        ? `${refusal} ${pluralize(more.length, "more file")} could not be taken.`
        : refusal,
    );
  workspace.save();
  const [only] = files.length === 1 ? files : [];
  if (files.some(([path]) => isScene(path)) && !(only && isScene(wantedPath ?? ""))) {
    await importScenes(workspace, files, scene.project);
  } else if (only && wantedPath !== undefined) {
    addFiles(workspace, scene.project, [[normalizePath(wantedPath), only[1]]]);
  } else if (files.length > 0) {
    await importAssets(workspace, files, scene);
  } else if (!refusal) {
    showToast("There are no files in that, or only hidden ones.");
  }
}
