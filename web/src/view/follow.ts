// Keeps the 3D view and the editor on the same scene.
import type { LiveCheck } from "../check/live-check.ts";
import { showError } from "../panels/toasts.ts";
import type { Workspace } from "../project/workspace.ts";
import type { View } from "./view.ts";

export function followEditor(view: View, workspace: Workspace, check: LiveCheck): void {
  workspace.opened.listen(() => view.expect(workspace.scene.project, workspace.scene.path));
  workspace.failedToOpen.listen(({ path }) => view.setNotice(`${path} could not be opened.`));
  check.outlined.listen(({ scene }) => view.show(scene.project, scene.path, check.rules));
  check.failed.listen(() =>
    view.setNotice("The scene could not be checked. The next edit tries again."),
  );
  view.travelled.listen((path) => {
    workspace.open(workspace.scene.project, path).catch(showError);
  });
}
