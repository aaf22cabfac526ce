// Which saves of an episode make room for newer ones. A manual save never does.
import type { SaveRecord } from "./database.ts";

export const MAX_PLAYTHROUGHS = 8;
/** Tabs that play on from one save each keep their own, up to this many. */
export const MAX_TABS = 3;

/** The latest playthroughs, and the one that has got furthest. */
function keptPlaythroughs(saves: SaveRecord[]): Set<string> {
  const latest = [...new Set(saves.map(({ playthrough }) => playthrough))];
  const furthest = [...saves].sort((a, b) => b.levelNumber - a.levelNumber).slice(0, 1);
  return new Set([...latest.slice(0, MAX_PLAYTHROUGHS), ...furthest.map((s) => s.playthrough)]);
}

/** `newestFirst` starts with the save that is being made. */
export function surplusSaves<Save extends SaveRecord>(newestFirst: Save[]): Save[] {
  const saves = newestFirst.filter(({ kind }) => kind !== "manual");
  const playthroughs = keptPlaythroughs(saves);
  const levelsReached = new Set<string>();
  const tabsOf = new Map<string, Set<string>>();
  const isKept = ({ kind, level, playthrough, tab }: Save) => {
    const isLevelStart = kind === "levelStart";
    const isLatestOfLevel = isLevelStart && !levelsReached.has(level);
    if (isLevelStart) levelsReached.add(level);
    if (!playthroughs.has(playthrough)) return isLatestOfLevel;
    const place = `${playthrough} ${kind} ${isLevelStart ? level : ""}`;
    const tabs = tabsOf.get(place) ?? new Set();
    if (tabs.has(tab) || tabs.size === MAX_TABS) return false;
    tabsOf.set(place, tabs.add(tab));
    return true;
  };
  return saves.filter((save) => !isKept(save));
}
