// The names of the player's keys, under the view.
import { byId, element } from "../dom.ts";
import type { Action, Settings } from "../engine/settings.ts";
import { isKey, isMouse } from "./codes.ts";

const WALKING: Action[] = ["forward", "left", "back", "right"];
const MEANINGS: [Action, string][] = [
  ["run", "run"],
  ["jump", "jump"],
  ["crouch", "crouch"],
  ["use", "use"],
  ["fire", "fire"],
  ["nextWeapon", "swap"],
  ["map", "map"],
];

/** The first key of an action, or else its mouse button, such as "Page Up". Undefined if it has none. */
export function keyFor(settings: Settings, action: Action): string | undefined {
  const control =
    settings.controlsOf(action).find(isKey) ?? settings.controlsOf(action).find(isMouse);
  if (control === undefined) return undefined;
  const name = settings.nameOf(control).replace(/^\w+-shift$/, "shift");
  return name.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Such as "WASD", or "Up/Left/Down/Right". */
export function keysForWalking(settings: Settings): string {
  const keys = WALKING.flatMap((action) => keyFor(settings, action) ?? []);
  return keys.join(keys.every(({ length }) => length === 1) ? "" : "/");
}

export function showKeyHelp(settings: Settings, isGame: boolean): void {
  const lines = [
    [keysForWalking(settings), "walk"],
    ...MEANINGS.map(([action, meaning]) => [keyFor(settings, action), meaning]),
    ["Esc", isGame ? "menu" : "stop"],
  ];
  byId("key-help", HTMLElement).replaceChildren(
    ...lines.flatMap(([key, meaning]) =>
      key ? element("li", {}, element("kbd", {}, key), ` ${meaning}`) : [],
    ),
  );
  byId("view", HTMLCanvasElement).ariaLabel = isGame
    ? "The game. Escape opens its menu, and Tab leaves it."
    : "The scene. Escape leaves it.";
}
