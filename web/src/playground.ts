// Makes the panels. Each follows the signals of the workspace and the check for itself.
import { Checker } from "./check/checker.ts";
import { LiveCheck } from "./check/live-check.ts";
import type { Engine } from "./engine/engine.ts";
import { Game } from "./engine/game.ts";
import type { RuleSet, Vocabulary } from "./engine/results.ts";
import { MapPanel } from "./map/panel.ts";
import { attachOverview } from "./overview/attach.ts";
import { attachChecking } from "./panels/checking.ts";
import { attachExport } from "./panels/export.ts";
import { attachFiles } from "./panels/files.ts";
import { ScenePicker } from "./panels/scene-picker.ts";
import { saveLastOpened } from "./project/last-opened.ts";
import type { ProjectStore } from "./project/store.ts";
import { Workspace } from "./project/workspace.ts";
import { followEditor } from "./view/follow.ts";
import { View } from "./view/view.ts";

export function createPlayground(
  module: WebAssembly.Module,
  engine: Engine,
  store: ProjectStore,
  rules: RuleSet,
): Workspace {
  const vocabulary = engine.query("vocabulary") as Vocabulary;
  const workspace = new Workspace(store, vocabulary);
  const check = new LiveCheck(workspace, new Checker(module), rules);
  const view = new View(new Game(engine), "editor");
  attachChecking(workspace, check, vocabulary);
  new MapPanel(workspace, check, view);
  followEditor(view, workspace, check);
  new ScenePicker(workspace);
  attachFiles(workspace);
  attachExport(workspace, check, module);
  attachOverview(workspace, check, module);
  for (const signal of [workspace.opened, check.rulesChosen]) {
    signal.listen(() => {
      const { project, path } = workspace.scene;
      const legend = workspace.file.path === path ? undefined : workspace.file.path;
      saveLastOpened({ project: project.id, path, legend, rules: check.rules });
    });
  }
  return workspace;
}
