// The calls of engine/settings.c.
import type { Engine } from "./engine.ts";

/** In the order of the library's `cub_action`. */
export const ACTIONS = [
  ...["forward", "back", "left", "right", "turnLeft", "turnRight", "lookUp", "lookDown"],
  ...["run", "jump", "crouch", "use", "fire", "nextWeapon", "previousWeapon"],
  ...["weapon1", "weapon2", "weapon3", "weapon4"],
  ...["map", "fullMap", "journal", "pause", "quickSave", "quickLoad"],
] as const;

export type Action = (typeof ACTIONS)[number];

export interface SettingValues {
  /** The controls of each of `ACTIONS`. */
  bindings: number[][];
  sensitivity: number;
  fov: number;
  /** From 0 to 1. */
  soundVolume: number;
  musicVolume: number;
  invertsLook?: true;
}

export class Settings {
  values: SettingValues;

  constructor(private readonly engine: Engine) {
    this.values = this.refresh();
  }

  /** Call this when the menu has changed them. */
  refresh(): SettingValues {
    return (this.values = this.engine.query("settings") as SettingValues);
  }

  reset(reducesMotion: boolean): void {
    this.engine.call("reset_settings", reducesMotion);
    this.refresh();
  }

  /** Takes what the good lines of a text say. */
  read(text: string): void {
    this.engine.query("read_settings", text, true);
    this.refresh();
  }

  faultOf(text: string): string | undefined {
    return (this.engine.query("read_settings", text, false) as { error?: string }).error;
  }

  write(): string {
    return this.engine.queryText("write_settings");
  }

  actionOf(control: number): Action | undefined {
    return ACTIONS[this.values.bindings.findIndex((controls) => controls.includes(control))];
  }

  controlsOf(action: Action): number[] {
    return this.values.bindings[ACTIONS.indexOf(action)] ?? [];
  }

  /** As the text has it, such as `left-shift`. */
  nameOf(control: number): string {
    return this.engine.string(this.engine.call("control_name", control));
  }
}
