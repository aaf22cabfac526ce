// New scene, Revert and Remove.
import { byId } from "../dom.ts";
import { nameOf } from "../engine/file-system.ts";
import { encodeText } from "../project/bytes.ts";
import { isScene } from "../project/file-names.ts";
import { assetsToCopy, planScene } from "../project/import.ts";
import type { Project } from "../project/project.ts";
import { referencedPaths, scenesUsing } from "../project/references.ts";
import { STARTER_SCENE } from "../project/starter.ts";
import { asStockPath } from "../project/stock.ts";
import { kindOf, type Changes } from "../project/store.ts";
import type { ProjectFile, Workspace } from "../project/workspace.ts";
import { applyStep } from "./file-steps.ts";
import { openPlan } from "./open-plan.ts";
import { ask } from "./question.ts";
import { listNames, pluralize, showError, showToast } from "./toasts.ts";

const removals = (paths: Iterable<string>): Changes => [...paths].map((path) => [path, undefined]);

const titleOf = (project: Project) =>
  kindOf(project) === "folder" ? `the folder ${project.name}` : project.name;

/** The user's files that stand in for the page's own in an example: its text, legends and assets. */
async function changedFiles({ project, path }: ProjectFile): Promise<string[]> {
  const isChanged = (each: string) => project.own.has(each) && project.bundled.has(each);
  if (![...project.own].some((each) => !isScene(each) && isChanged(each)))
    return [path].filter(isChanged);
  // Its text as it came may name files that the edited text does not.
  const used = await Promise.all([
    referencedPaths(project, path),
    referencedPaths(project, path, (each) => project.readOriginal(each)),
  ]);
  const all = new Set(used.flatMap((paths) => [...paths]));
  return [...all].filter((each) => isChanged(each) && (each === path || !isScene(each)));
}

/** Makes a project of an edited example and of the user's files that it names. */
async function keepCopy({ store }: Workspace, { project, path }: ProjectFile): Promise<Project> {
  const bytes = await project.read(path);
  const copy = store.create("loose", `my ${nameOf(path)}`);
  store.write(copy, [[path, bytes]]);
  store.write(copy, await assetsToCopy(project, copy));
  return copy;
}

async function revert(workspace: Workspace): Promise<void> {
  workspace.save();
  const { file } = workspace;
  const { project, path } = file;
  const changed = await changedFiles(file);
  if (changed.length === 0) return;
  const others = project.scenes().filter((each) => each !== path && project.own.has(each));
  const sharing = await scenesUsing(
    project,
    others,
    changed.filter((each) => !isScene(each)),
  );
  const answer = await ask(
    `Revert ${asStockPath(path)}?`,
    `Your changes to ${listNames(changed.map(asStockPath))} go, and the example is as it came.` +
      (sharing.length > 0 ? ` That also changes ${listNames(sharing)}.` : ""),
    { copy: isScene(path) ? "Keep a copy and revert" : undefined, revert: "Revert" },
  );
  if (!answer) return;
  await project.readOriginal(path);
  const kept =
    answer === "copy" ? ` Yours is in the list as ${(await keepCopy(workspace, file)).name}.` : "";
  applyStep(workspace, project, `Reverted ${asStockPath(path)}.`, () => removals(changed), kept);
}

/** Asks whether the open file goes, or its whole project. */
async function askToRemove({ project, path }: ProjectFile, isExamples: boolean) {
  const others = isExamples ? 0 : project.own.size - 1;
  const rest = pluralize(others, "other file");
  const disk = "Nothing on your disk is touched.";
  // Without a scene, nothing could reach a project's other files.
  if (!isExamples && project.scenes().every((each) => each === path)) {
    const what = others > 0 ? `Its scene and ${rest} go` : "It goes";
    return ask(`Remove ${titleOf(project)}?`, `${what} from this browser. ${disk}`, {
      project: "Remove",
    });
  }
  if (others === 0 || !isScene(path)) {
    return ask(`Remove ${path}?`, `It goes from this browser. ${disk}`, { file: "Remove" });
  }
  return ask(
    `Remove ${path}?`,
    `It can go from this browser alone, or with the ${rest} of ${titleOf(project)}. ${disk}`,
    { project: `Remove all ${others + 1} files`, file: "Remove this scene" },
  );
}

async function remove(workspace: Workspace): Promise<void> {
  workspace.save();
  const { project, path } = workspace.file;
  const answer = await askToRemove(workspace.file, project === workspace.store.home);
  if (answer === "file") {
    applyStep(workspace, project, `Removed ${path}.`, () => removals([path]));
  } else if (answer === "project") {
    applyStep(workspace, project, `Removed ${titleOf(project)}.`, () => removals(project.own));
  }
}

async function newScene(workspace: Workspace): Promise<void> {
  const project = await openPlan(workspace, planScene("new.cub", encodeText(STARTER_SCENE)));
  showToast(`${project.name} is yours to change: type in it, or paint on its map.`, "good");
}

export function attachFileActions(workspace: Workspace): void {
  let serial = 0;
  const showButtons = async () => {
    const { project, path } = workspace.file;
    const current = ++serial;
    const isExample =
      project.bundled.has(path) && (project === workspace.store.home || !isScene(path));
    byId("remove", HTMLElement).hidden = isExample || !project.own.has(path);
    const changed = isExample ? await changedFiles(workspace.file) : [];
    if (current === serial) byId("revert", HTMLElement).hidden = changed.length === 0;
  };
  for (const signal of [workspace.opened, workspace.saved, workspace.filesChanged]) {
    signal.listen(() => void showButtons());
  }
  for (const [id, act] of Object.entries({ "new-scene": newScene, revert, remove })) {
    byId(id, HTMLButtonElement).onclick = () => act(workspace).catch(showError);
  }
}
