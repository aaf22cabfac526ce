// Keeps the 3D view and the editor on the same scene.
import type { LiveCheck } from "../check/live-check.ts";
import { showError } from "../panels/toasts.ts";
import type { Workspace } from "../project/workspace.ts";
import type { View } from "./view.ts";

export function followEditor(view: View, workspace: Workspace, check: LiveCheck): void {
  const checkAgain = () => check.choose(check.rules);
  workspace.opened.listen(() => view.expect(workspace.scene.project, workspace.scene.path));
  workspace.failedToOpen.listen(({ path }) => {
    const before = workspace.scene.path;
    const back = before === "" ? undefined : { label: `Back to ${before}`, act: checkAgain };
    view.setNotice(`${path} could not be opened.`, back);
  });
  check.outlined.listen(({ scene }) => view.show(scene.project, scene.path, check.rules));
  check.failed.listen((error) => view.showFailure(error, checkAgain));
  view.travelled.listen((path) => {
    workspace.open(workspace.scene.project, path).catch(showError);
  });
}
