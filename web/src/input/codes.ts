// The library's `cub_control` for each key and button of a browser.

export const Control = {
  escape: 41,
  right: 79,
  left: 80,
  down: 81,
  up: 82,
  mouseLeft: 256,
  wheelUp: 261,
  wheelDown: 262,
  padBack: 292,
  padStart: 294,
  padUp: 299,
  padDown: 300,
  padLeft: 301,
  padRight: 302,
} as const;

const each = (prefix: string, endings: Iterable<string | number>) =>
  Array.from(endings, (ending) => prefix + ending);
const numbers = (first: number, count: number) =>
  Array.from({ length: count }, (_, i) => first + i);

/** `KeyboardEvent.code` in the order of the USB HID usages, from 4 on. */
const CODES = [
  ...each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
  ...each("Digit", "1234567890"),
  ...["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft"],
  ...["BracketRight", "Backslash", "IntlHash", "Semicolon", "Quote", "Backquote", "Comma"],
  ...["Period", "Slash", "CapsLock", ...each("F", numbers(1, 12))],
  ...["PrintScreen", "ScrollLock", "Pause", "Insert", "Home", "PageUp", "Delete", "End"],
  ...["PageDown", ...each("Arrow", ["Right", "Left", "Down", "Up"]), "NumLock"],
  ...each("Numpad", ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"]),
  ...["IntlBackslash", "ContextMenu", "Power", "NumpadEqual", ...each("F", numbers(13, 12))],
];

/** Ctrl, Alt and Meta are absent: with W or an arrow they would close or leave the page. */
const KEYS = new Map<string, number>([
  ...CODES.map((code, i) => [code, 4 + i] as const),
  ["ShiftLeft", 225],
  ["ShiftRight", 229],
]);
/** These stay the browser's. Tab is how a keyboard leaves the view. */
for (const code of ["Tab", "F1", "F3", "F11", "F12"]) KEYS.delete(code);

export const controlOfKey = (code: string): number | undefined => KEYS.get(code);

/** `MouseEvent.button` is in the library's order. */
export const controlOfMouse = (button: number): number => Control.mouseLeft + Math.min(button, 4);

/** For each button of the Gamepad API's standard layout. */
export const PAD_CONTROLS = [
  288, 289, 290, 291, 297, 298, 303, 304, 292, 294, 295, 296, 299, 300, 301, 302, 293,
];

/** Only one that reaches the game counts. */
export const isKey = (control: number): boolean => [...KEYS.values()].includes(control);
export const isMouse = (control: number): boolean =>
  control >= Control.mouseLeft && control <= Control.wheelDown;
