// A level's hint names keys, such as "Press E to open a door". A touch screen has buttons instead,
// and a player may have chosen other keys.
import type { Action, Settings } from "../engine/settings.ts";
import { keyFor, keysForWalking } from "./key-help.ts";

/** What each key does by default, and the touch button for that. */
const KEYS: Record<string, [Action, string]> = {
  e: ["use", "Use"],
  f: ["fire", "Fire"],
  q: ["nextWeapon", "Swap"],
  m: ["map", "Map"],
  n: ["fullMap", "Map"],
  j: ["journal", "Menu"],
  c: ["crouch", "Crouch"],
  ctrl: ["crouch", "Crouch"],
  shift: ["run", "Run"],
  space: ["jump", "Jump"],
};

/** Such as E, [E], 'E', the E key and the space bar. */
const KEY = String.raw`(?:the (?=\S+ (?:key|bar)))?[['"]?\b(${Object.keys(KEYS).join("|")})(?: ?bar| key)?\b[\]'"]?`;
const PRESS = new RegExp(String.raw`\b(?:press|hit|push|hold|use) ${KEY}`, "gi");
/** With no verb: "E to open, F to fire". */
const BARE = new RegExp(String.raw`(?<=^|[.,;:!] )${KEY}(?= to )`, "gi");
const CLICK = /(?<!\b(?:a|the) )\b(?:(?:left|right)[- ])?click(?= to | or |[.,;!]|$)/gi;
const WALK = /\b(?:WASD|the arrow keys|the arrows(?= to (?:walk|move)))/g;

const buttonFor = (key: string) => KEYS[key.toLowerCase()]?.[1] ?? key;

export function nameTouchButtons(hint: string): string {
  const tap = (phrase: string, button: string) =>
    `${/^[A-Z]/.test(phrase) ? "Tap" : "tap"} ${button}`;
  return hint
    .replace(BARE, (_, key: string) => buttonFor(key))
    .replace(PRESS, (phrase, key: string) => tap(phrase, buttonFor(key)))
    .replace(CLICK, (phrase) => tap(phrase, /^right/i.test(phrase) ? "Use" : "Fire"))
    .replace(WALK, (_, at: number) => (at === 0 ? "The stick" : "the stick"));
}

/** A key that still has its action stays as it is written. */
export function nameBoundKeys(hint: string, settings: Settings): string {
  const rebind = (phrase: string, key: string) => {
    const [action] = KEYS[key.toLowerCase()] ?? [];
    const bound = action && keyFor(settings, action);
    if (!action || !bound) return phrase;
    const names = settings.controlsOf(action).map((control) => settings.nameOf(control));
    if (names.some((name) => name.replace(/^(left|right)-/, "") === key.toLowerCase()))
      return phrase;
    return (/^(?:press|hit|push|hold|use) /i.exec(phrase)?.[0] ?? "") + bound;
  };
  return hint
    .replace(BARE, rebind)
    .replace(PRESS, rebind)
    .replace(/\bWASD\b/g, (keys) => keysForWalking(settings) || keys);
}
