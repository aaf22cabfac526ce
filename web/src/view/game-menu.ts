// The library's menu: gives it the saves and the player's input, and carries out its commands.
import { byId } from "../dom.ts";
import type { Game } from "../engine/game.ts";
import type { MenuCommand, MenuPage } from "../engine/menu.ts";
import { messageOf } from "../errors.ts";
import { showError, showToast } from "../panels/toasts.ts";
import type { StoredSave } from "../saves/database.ts";
import type { GameSaves } from "../saves/game-saves.ts";
import { SlotMaker } from "../saves/slots.ts";
import type { StoredSettings } from "../saves/stored-settings.ts";

const AFRESH = "This level has been edited since the save, so it starts afresh.";

export interface GameMenuHost {
  /** Fetches files until `attempt` succeeds. False if another scene or an edit came first. */
  enter(level: string, attempt: () => boolean): Promise<boolean>;
  /** Resolves when it is known which episode the level on show belongs to. */
  findEpisode(): Promise<void>;
  /** The menu must be drawn again. It may have opened or closed. */
  onChange(): void;
  /** Shows words over the game for a moment. */
  announce(words: string): void;
}

export class GameMenu {
  private readonly description = byId("menu-status", HTMLElement);
  private readonly slotMaker = new SlotMaker();
  private listed: StoredSave[] = [];
  private readonly reported = new Set<string>();
  /** The store answers late, so each input waits for the command of the one before it. */
  private jobs: Promise<unknown> = Promise.resolve();
  private jobCount = 0;
  private isLoading = false;

  constructor(
    private readonly game: Game,
    private readonly saves: GameSaves,
    private readonly settings: StoredSettings,
    private readonly host: GameMenuHost,
  ) {}

  /** A command is under way, so the menu's list of saves may be out of date. */
  get isBusy(): boolean {
    return this.jobCount > 0;
  }

  /** True too while it is about to open, or a save is loading. The game then stands still. */
  get isOpen(): boolean {
    return this.isBusy || this.game.menu.isOpen;
  }

  open(page: MenuPage): Promise<unknown> {
    return this.run(() => this.show(page));
  }

  close(): void {
    if (!this.isOpen) return;
    this.game.menu.close();
    if (this.isBusy) void this.run(() => this.game.menu.close());
    else this.update();
  }

  press(control: number): void {
    this.input(() => this.game.menu.press(control));
  }

  point(x: number, y: number, isHeld: boolean): void {
    this.input(() => this.game.menu.point(x, y, isHeld));
  }

  async quickSave(): Promise<void> {
    await this.host.findEpisode();
    const { isDead, isFinished } = this.game.progress();
    if (isDead ?? isFinished) this.tell("The game cannot be saved now.");
    else if (await this.whenSaved(this.saves.save("quick"))) this.tell("Saved.");
  }

  quickLoad(): void {
    void this.run(async () => {
      if (!(await this.readSaves())) return;
      const save = this.saves.quickSaveAmong(this.listed);
      if (save) await this.load(save);
      else this.tell("This episode has no quick save yet.");
    });
  }

  /** False, after a message, if the save fails. */
  whenSaved(saving: Promise<void>): Promise<boolean> {
    return this.succeeds(saving, "The game was not saved");
  }

  private run(job: () => unknown): Promise<unknown> {
    this.jobCount++;
    return (this.jobs = this.jobs
      .then(job)
      .catch(showError)
      .finally(() => {
        this.jobCount--;
        this.update();
      }));
  }

  private update(): void {
    const { menu } = this.game;
    const words = menu.isOpen ? menu.describe() : "";
    // A screen reader would repeat it.
    if (this.description.textContent !== words) this.description.textContent = words;
    this.host.onChange();
  }

  private input(give: () => MenuCommand): void {
    if (this.isLoading) return;
    void this.run(() => this.game.menu.isOpen && this.carryOut(give()));
  }

  private async carryOut({ kind, slot, episode, difficulty }: MenuCommand): Promise<unknown> {
    const save = this.listed[slot];
    switch (kind) {
      case "newGame":
        return this.startNewGame(episode, difficulty);
      case "load":
        return save && this.load(save);
      case "save": {
        const isSaved = await this.whenSaved(this.saves.save("manual", save));
        await this.listSlots();
        return isSaved && this.tell("Saved.");
      }
      case "delete":
        if (save) await this.succeeds(this.saves.delete(save), "The save was not deleted");
        return this.listSlots();
      case "applySettings": {
        const failure = this.settings.store();
        return failure && this.tell(failure);
      }
      case "toTitle":
        await this.whenSaved(this.saves.saveProgress());
        return this.show("title");
      default:
        return undefined;
    }
  }

  private async show(page: MenuPage): Promise<void> {
    await this.listSlots();
    this.game.menu.open(page);
  }

  private async readSaves(): Promise<boolean> {
    this.listed = [];
    await this.host.findEpisode();
    const reading = this.saves.list().then((saves) => (this.listed = saves));
    return this.succeeds(reading, "Saves cannot be kept here");
  }

  private async listSlots(): Promise<void> {
    await this.readSaves();
    const slots = await this.slotMaker.slotsOf(this.listed, this.game.episodes());
    for (const fault of this.game.menu.setSlots(slots)) {
      if (this.reported.has(fault)) continue;
      this.reported.add(fault);
      showToast(`A save cannot be loaded, and is left as it is: ${fault}.`);
    }
  }

  private async startNewGame(episode: number, difficulty: number): Promise<void> {
    const { game, saves } = this;
    const path = game.episodes()[episode] ?? "";
    await this.whenSaved(saves.saveProgress());
    const start = () => this.host.enter(path, () => game.start(path, difficulty, true));
    if (!(await this.loads(start, "The game cannot be started"))) return;
    saves.beginNewGame();
    game.menu.open("opening");
    await this.whenSaved(saves.saveLevelStart());
  }

  private async load(save: StoredSave): Promise<void> {
    const { game } = this;
    const restore = () =>
      this.host.enter(game.readSave(save.text).level, () => game.restore(save.text));
    if (!(await this.loads(restore, "The save cannot be loaded"))) return;
    this.saves.beginFrom(save, this.listed);
    this.tell(game.startsAfresh ? AFRESH : `Loaded: ${game.titleOfSave(save.text)}.`);
  }

  /** Closes the menu if `enter` works. */
  private async loads(enter: () => Promise<boolean>, failure: string): Promise<boolean> {
    this.isLoading = true;
    try {
      if (!(await enter())) return false;
      this.game.menu.close();
      return true;
    } catch (error) {
      this.tell(`${failure}: ${messageOf(error).replace(/\.$/, "")}.`);
      return false;
    } finally {
      this.isLoading = false;
    }
  }

  /** A toast stays until it is read, but does not show in full screen. So a failure gets both. */
  private async succeeds(task: Promise<unknown>, failure: string): Promise<boolean> {
    try {
      await task;
      return true;
    } catch (error) {
      const words = `${failure}: ${messageOf(error)}.`;
      showToast(words);
      this.tell(words);
      return false;
    }
  }

  private tell(words: string): void {
    if (!this.game.menu.isOpen) return this.host.announce(words);
    this.game.menu.showMessage(words);
    this.update();
  }
}
