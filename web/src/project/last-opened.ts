// The scene and rule set to come back to. Without storage, every visit is like the first.
import { RULE_SETS, type RuleSet } from "../engine/results.ts";

export interface LastOpened {
  /** The project's id. */
  project: string;
  path: string;
  /** The legend in the editor, if the scene is not. */
  legend?: string;
  rules: RuleSet;
}

const KEY = "cub3D-playground";
export const FIRST_VISIT: LastOpened = { project: "", path: "courtyard.cub", rules: "default" };

/** A reload comes back to its own tab's scene, and a new tab to the last one of any tab. */
export function loadLastOpened(): LastOpened {
  try {
    const stored = (history.state ?? JSON.parse(localStorage.getItem(KEY) ?? "{}")) as object;
    const kept = { ...FIRST_VISIT, ...stored };
    return RULE_SETS.includes(kept.rules) ? kept : FIRST_VISIT;
  } catch {
    return FIRST_VISIT;
  }
}

export function saveLastOpened(lastOpened: LastOpened): void {
  try {
    history.replaceState(lastOpened, "");
    localStorage.setItem(KEY, JSON.stringify(lastOpened));
  } catch {
    // The user is warned later, when an edit cannot be saved.
  }
}
