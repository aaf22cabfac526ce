// The settings' text in localStorage, which every tab and game of this site shares.
import type { Settings } from "../engine/settings.ts";
import { showToast } from "../panels/toasts.ts";
import { Signal } from "../signal.ts";

const KEY = "cub3D-settings";

function storedText(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null; // the player is told when a setting cannot be kept
  }
}

export class StoredSettings {
  readonly changed = new Signal();

  constructor(private readonly settings: Settings) {
    this.load();
    addEventListener("storage", ({ key }) => {
      if (key === KEY || key === null) this.load();
    });
  }

  /** Call this when the menu has changed them. Returns a message if they cannot be kept. */
  store(): string | undefined {
    const { settings } = this;
    settings.refresh();
    this.changed.emit();
    const old = storedText();
    if (old !== null && settings.faultOf(old) !== undefined) {
      return "The stored settings are damaged, so this change lasts only until the page closes.";
    }
    try {
      localStorage.setItem(KEY, settings.write());
      return undefined;
    } catch {
      return "The browser will not store this change, so it lasts only until the page closes.";
    }
  }

  private load(): void {
    const { settings } = this;
    const text = storedText();
    if (text === null) settings.reset(matchMedia("(prefers-reduced-motion: reduce)").matches);
    else settings.read(text);
    this.changed.emit();
    const fault = text === null ? undefined : settings.faultOf(text);
    if (fault === undefined) return;
    showToast(`The stored settings have a fault, and are left as they are: ${fault}.`, "bad", {
      label: "Replace them",
      run: () => localStorage.setItem(KEY, settings.write()),
    });
  }
}
