// A level's hint names keys, such as "Press E to open a door". A touch screen has buttons instead.

const BUTTONS: Record<string, string> = {
  e: "Use",
  f: "Fire",
  q: "Swap",
  m: "Map",
  c: "Crouch",
  ctrl: "Crouch",
  shift: "Run",
  space: "Jump",
};

/** Such as E, [E], 'E', the E key and the space bar. */
const KEY = String.raw`(?:the (?=\S+ (?:key|bar)))?[['"]?\b(${Object.keys(BUTTONS).join("|")})(?: ?bar| key)?\b[\]'"]?`;
const PRESS = new RegExp(String.raw`\b(?:press|hit|push|hold|use) ${KEY}`, "gi");
/** With no verb: "E to open, F to fire". */
const BARE = new RegExp(String.raw`(?<=^|[.,;:!] )${KEY}(?= to )`, "gi");
const CLICK = /(?<!\b(?:a|the) )\b(?:(?:left|right)[- ])?click(?= to | or |[.,;!]|$)/gi;
const WALK = /\b(?:WASD|the arrow keys|the arrows(?= to (?:walk|move)))/g;

const buttonFor = (key: string) => BUTTONS[key.toLowerCase()] ?? key;

export function nameTouchButtons(hint: string): string {
  const tap = (phrase: string, button: string) =>
    `${/^[A-Z]/.test(phrase) ? "Tap" : "tap"} ${button}`;
  return hint
    .replace(BARE, (_, key: string) => buttonFor(key))
    .replace(PRESS, (phrase, key: string) => tap(phrase, buttonFor(key)))
    .replace(CLICK, (phrase) => tap(phrase, /^right/i.test(phrase) ? "Use" : "Fire"))
    .replace(WALK, (_, at: number) => (at === 0 ? "The stick" : "the stick"));
}
