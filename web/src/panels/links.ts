// Opens the share link in the page's address.
import { areEqual } from "../project/bytes.ts";
import { planScene } from "../project/import.ts";
import { readFragment, type Shared } from "../project/share-link.ts";
import type { Project } from "../project/project.ts";
import { referencedPaths } from "../project/references.ts";
import type { Workspace } from "../project/workspace.ts";
import { openPlan } from "./open-plan.ts";
import { showError, showToast } from "./toasts.ts";

/** Whether the link is to an example as it came, which the user has not changed either. */
async function isExample(home: Project, { path, bytes }: Shared): Promise<boolean> {
  if (!home.bundled.has(path) || !areEqual(await home.readOriginal(path), bytes)) return false;
  return ![...(await referencedPaths(home, path))].some((each) => home.own.has(each));
}

/** False if there is no link, or it cannot be opened. */
export async function openLink(workspace: Workspace): Promise<boolean> {
  const fragment = location.hash;
  if (fragment === "") return false;
  // Remove the fragment, or a reload would open the link's text instead of the edited one.
  history.replaceState(history.state, "", location.pathname + location.search);
  try {
    const { home } = workspace.store;
    const shared = await readFragment(fragment);
    workspace.save();
    if (await isExample(home, shared)) {
      await workspace.open(home, shared.path);
    } else {
      const project = await openPlan(workspace, planScene(shared.path, shared.bytes));
      showToast(`The link's scene is open as ${project.name}.`, "good");
    }
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}
