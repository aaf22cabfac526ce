// Playing the level on show: input, ticks, sound, frames, the menu and saves.
import { byId } from "../dom.ts";
import type { Game } from "../engine/game.ts";
import { Devices, type Command } from "../input/devices.ts";
import { nameBoundKeys, nameTouchButtons } from "../input/hints.ts";
import { showKeyHelp } from "../input/key-help.ts";
import { showToast } from "../panels/toasts.ts";
import type { Project } from "../project/project.ts";
import { GameSaves } from "../saves/game-saves.ts";
import { StoredSettings } from "../saves/stored-settings.ts";
import { AudioPlayer } from "./audio.ts";
import { FrameClock } from "./frame-clock.ts";
import { GameMenu, type GameMenuHost } from "./game-menu.ts";
import { Viewport } from "./viewport.ts";

const ANNOUNCEMENT_MS = 3000;

export interface SessionHost extends Pick<GameMenuHost, "enter" | "findEpisode"> {
  /** Undefined while no level is on show. */
  project(): Project | undefined;
  /** False while the level waits for files, or is under a notice. */
  canTick(): boolean;
  onTick(): void;
  onDraw(): void;
}

/** Beside an editor, a game that is stopped shows its level. On a page of its own, its menu. */
export type Place = "editor" | "page";

export class Session {
  readonly viewport = new Viewport({
    onPlay: () => this.resume(),
    onPause: () => this.pause(),
    onResize: () => this.draw(),
    onDeviceChange: () => {
      this.devices.releaseAll();
      this.nameControls();
    },
    onPointerFreed: () => this.menu.isOpen || this.escape(),
  });
  readonly saves: GameSaves;
  readonly menu: GameMenu;
  private readonly devices: Devices;
  private readonly audio = new AudioPlayer(showToast);
  private readonly clock = new FrameClock((now, ticks, lag) => this.frame(now, ticks, lag));
  private readonly soundSwitch = byId("sound", HTMLInputElement);
  private announcement = { words: "", until: 0 };
  private isFrameStale = false;
  private isGame = false;

  constructor(
    private readonly game: Game,
    private readonly place: Place,
    private readonly host: SessionHost,
  ) {
    const { viewport } = this;
    const settings = new StoredSettings(game.settings);
    this.saves = new GameSaves(game);
    this.menu = new GameMenu(game, this.saves, settings, {
      ...host,
      onChange: () => this.followMenu(),
      announce: (words) => this.announce(words),
    });
    this.devices = new Devices(viewport.panel, viewport.canvas, game.settings, this.menu, {
      isPlaying: () => viewport.isPlaying,
      onCommand: (command, isRepeat) => this.command(command, isRepeat),
    });
    this.applySettings();
    settings.changed.listen(() => this.applySettings());
    const menuButton = byId("menu", HTMLButtonElement);
    menuButton.onmousedown = (event) => event.preventDefault();
    menuButton.onclick = (click) => {
      viewport.play(click, true);
      if (!this.menu.isOpen) void this.openMenu();
    };
    addEventListener("pagehide", () => this.saveProgress());
    document.addEventListener("visibilitychange", () => document.hidden && viewport.pause());
  }

  /** Call this when another level, or an edit of this one, is on show. */
  followLevel(): void {
    this.isGame = this.game.progress().isGame === true;
    this.viewport.setGame(this.isGame);
    this.viewport.setGuessed(this.game.isGuessed());
    this.nameControls();
    if (this.viewport.isPlaying && !this.game.menu.isOpen) this.startSound();
  }

  /** Call this when the sound files may have changed. */
  forgetSounds(): void {
    this.audio.clearCache();
  }

  saveProgress(): void {
    void this.menu.whenSaved(this.saves.saveProgress());
  }

  /** A game that has not begun, or is over, opens on its title. */
  openMenu(): Promise<unknown> {
    const { ticks, isFinished } = this.game.progress();
    const hasBegun = ticks > 0 || this.saves.isFromMenu;
    return this.menu.open(hasBegun && !isFinished ? "inGame" : "title");
  }

  draw(lag = 0): void {
    if (!this.host.project()) return;
    const { words, until } = this.announcement;
    const notice = performance.now() < until ? words : "";
    const { map } = this.devices.controls;
    this.viewport.show(this.game.draw(...this.viewport.size, lag, { map, notice }));
    this.isFrameStale = false;
    this.host.onDraw();
  }

  private applySettings(): void {
    this.audio.setVolumes(this.game.settings.values);
    this.nameControls();
  }

  private nameControls(): void {
    const { settings } = this.game;
    showKeyHelp(settings, this.isGame);
    if (!this.host.project()) return;
    this.game.rewordHint((hint) =>
      this.viewport.isTouch ? nameTouchButtons(hint) : nameBoundKeys(hint, settings),
    );
    this.redraw();
  }

  /** At the next frame, if one is coming. */
  private redraw(): void {
    if (this.viewport.isPlaying) this.isFrameStale = true;
    else this.draw();
  }

  private announce(words: string): void {
    byId("view-status", HTMLElement).textContent = words;
    if (!this.viewport.isPlaying) return;
    this.announcement = { words, until: performance.now() + ANNOUNCEMENT_MS };
  }

  private command(command: Command, isRepeat: boolean): boolean {
    if (!this.isGame && command !== "escape" && command !== "pause") return false;
    if (isRepeat) return true;
    if (command === "escape") this.escape();
    else if (command === "pause") this.viewport.pause();
    else if (command === "journal") void this.menu.open("journal");
    else if (command === "quickSave") void this.menu.quickSave();
    else this.menu.quickLoad();
    return true;
  }

  private escape(): void {
    if (!this.isGame) this.viewport.pause();
    else if (!this.devices.closeFullMap()) void this.openMenu();
  }

  /** The death screen and the ending take the full map's place, and it does not come back. */
  private closeMapIfOver(): void {
    if (this.devices.controls.map !== "full") return;
    const { isDead, isFinished } = this.game.progress();
    if (isDead ?? isFinished) this.devices.closeFullMap();
  }

  private followMenu(): void {
    const { isOpen } = this.game.menu;
    if (this.viewport.setInMenu(isOpen)) {
      this.devices.releaseAll();
      // The music plays on, so that its volume can be set by ear.
      if (isOpen) this.audio.play({ sounds: [], hums: [] });
      else if (this.viewport.isPlaying) this.startSound();
    }
    this.redraw();
  }

  private startSound(): void {
    const project = this.host.project();
    if (!project || !this.soundSwitch.checked) return;
    this.audio.start(this.game.soundPaths(), (path) => project.read(path));
  }

  private resume(): void {
    this.devices.releaseAll();
    if (this.isGame) void this.host.findEpisode();
    if (!this.game.menu.isOpen) this.startSound();
    this.clock.start();
  }

  private pause(): void {
    this.clock.stop();
    this.audio.pause();
    this.announcement.until = 0;
    this.saveProgress();
    if (this.place === "editor") this.menu.close();
    else if (this.isGame && !this.menu.isOpen && this.host.canTick()) void this.openMenu();
    this.draw();
  }

  private frame(now: number, ticks: number, lag: number): void {
    this.devices.poll(now);
    if (this.menu.isOpen) {
      if (this.isFrameStale && !this.menu.isBusy) this.draw();
      return;
    }
    for (let i = 0; i < ticks && this.viewport.isPlaying && this.host.canTick(); i++) {
      this.game.step(this.devices.controls.take());
      if (this.soundSwitch.checked) this.audio.play(this.game.listen());
      this.host.onTick();
    }
    this.closeMapIfOver();
    this.draw(lag);
  }
}
