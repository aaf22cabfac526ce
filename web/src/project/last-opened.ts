// The scene and rule set of the last visit. Without storage, every visit is like the first.
import { RULE_SETS, type RuleSet } from "../engine/results.ts";

export interface LastOpened {
  project: string;
  path: string;
  rules: RuleSet;
}

const KEY = "cub3D-playground";
export const FIRST_VISIT: LastOpened = { project: "", path: "courtyard.cub", rules: "default" };

export function loadLastOpened(): LastOpened {
  try {
    const kept = { ...FIRST_VISIT, ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as object) };
    return RULE_SETS.includes(kept.rules) ? kept : FIRST_VISIT;
  } catch {
    return FIRST_VISIT;
  }
}

export function saveLastOpened(lastOpened: LastOpened): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(lastOpened));
  } catch {
    // The user is warned later, when an edit cannot be saved.
  }
}
