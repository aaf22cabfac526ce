// The calls of engine/menu.c and engine/slots.c.
import type { Engine } from "./engine.ts";

/** In the order of the library's `cub_menu_page` and `cub_slot_kind`. */
const PAGES = ["title", "inGame", "opening", "journal"] as const;
export const SLOT_KINDS = ["manual", "quick", "automatic", "levelStart"] as const;

export type MenuPage = (typeof PAGES)[number];
export type SlotKind = (typeof SLOT_KINDS)[number];

export const PICTURE_SIZE = { width: 256, height: 144 };

export interface Slot {
  kind: SlotKind;
  episode: number;
  text: string;
  time: string;
  picture: ImageData | undefined;
}

export interface MenuCommand {
  kind: "nothing" | "resume" | "newGame" | "load" | "save" | "delete" | "applySettings" | "toTitle";
  /** Past the last slot for a new save. */
  slot: number;
  episode: number;
  difficulty: number;
}

/** A game must have loaded before it is opened. */
export class Menu {
  constructor(private readonly engine: Engine) {}

  get isOpen(): boolean {
    return this.engine.call("is_menu_open") !== 0;
  }

  open(page: MenuPage): void {
    this.engine.call("open_menu", PAGES.indexOf(page));
  }

  close(): void {
    this.engine.call("close_menu");
  }

  showMessage(words: string): void {
    this.engine.call("show_menu_message", words);
  }

  describe(): string {
    return this.engine.string(this.engine.call("describe_menu"));
  }

  press(control: number): MenuCommand {
    return this.engine.query("press_menu", control) as MenuCommand;
  }

  point(x: number, y: number, isHeld: boolean): MenuCommand {
    return this.engine.query("point_menu", x, y, isHeld) as MenuCommand;
  }

  /** Returns why each one that cannot be loaded cannot. */
  setSlots(slots: Slot[]): string[] {
    const { engine } = this;
    engine.query("begin_slots", slots.length);
    const faults = slots.flatMap(({ kind, episode, text, time, picture }) => {
      const pixels = picture ? new Uint8Array(picture.data.buffer) : 0;
      const added = engine.query("add_slot", SLOT_KINDS.indexOf(kind), episode, text, time, pixels);
      return (added as { error?: string }).error ?? [];
    });
    engine.call("show_slots");
    return faults;
  }
}
