// What was open last time. A browser that forbids storage simply starts afresh.
import { RULE_SETS, type RuleSet } from "../engine/answers.ts";

export interface Bookmark {
  project: string;
  path: string;
  rules: RuleSet;
}

const KEY = "cub3D-playground";
export const OPENING: Bookmark = { project: "", path: "courtyard.cub", rules: "default" };

export function loadBookmark(): Bookmark {
  try {
    const kept = { ...OPENING, ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as object) };
    return RULE_SETS.includes(kept.rules) ? kept : OPENING;
  } catch {
    return OPENING;
  }
}

export function saveBookmark(bookmark: Bookmark): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(bookmark));
  } catch {
    // The shelf says so, once there is work to lose.
  }
}
