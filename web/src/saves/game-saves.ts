// The saves of the game on show: when it saves itself, and which saves are its own.
import type { Game } from "../engine/game.ts";
import type { SlotKind } from "../engine/menu.ts";
import { randomId } from "../random-id.ts";
import { addSave, deleteSave, readSaves, type StoredSave } from "./database.ts";
import { encodePicture } from "./picture.ts";
import { surplusSaves } from "./retention.ts";

/** A trial that has lasted this long, which is a minute, is taken for play. */
const TRIAL_TICKS = 3600;

/** Whether the game saves itself. A trial does once it has lasted, or has passed an exit. */
type Saving = "on" | "trial" | "off";

function storageError(error: unknown): Error {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return new Error(isFull ? "the browser's storage is full" : "the browser refuses its storage");
}

const orExplain = <Result>(promise: Promise<Result>) =>
  promise.catch((error: unknown) => Promise.reject(storageError(error)));

/** A method that rejects gives a reason that the player can read. */
export class GameSaves {
  /** The game was begun or loaded in the menu. */
  isFromMenu = false;
  private readonly tab = randomId();
  private project = "";
  private playthrough = "";
  private saving: Saving = "off";
  private savedTicks = 0;
  private savedTime = 0;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(private readonly game: Game) {}

  /** A scene has been opened, and not through the menu. */
  beginTrial(project: string): void {
    this.project = project;
    this.begin("trial", randomId());
  }

  /** While the author is at work on the level, nothing is saved unless they ask. */
  stopSaving(): void {
    this.saving = "off";
  }

  beginNewGame(): void {
    this.begin("on", randomId());
  }

  /** To go back to an earlier point starts another playthrough, so the later saves stay. */
  beginFrom(save: StoredSave, all: StoredSave[]): void {
    const latest = all.find(({ playthrough }) => playthrough === save.playthrough);
    this.begin("on", save === latest || save.kind === "quick" ? save.playthrough : randomId());
  }

  async saveLevelStart(): Promise<void> {
    if (this.saving === "off") return;
    this.saving = "on";
    await this.save("levelStart");
  }

  /** Does nothing unless there has been play since the last save, and the player is alive. */
  async saveProgress(): Promise<void> {
    if (this.saving === "off") return;
    const { ticks, isGame, isDead } = this.game.progress();
    const isPlay = this.saving === "on" || ticks >= TRIAL_TICKS;
    if (isGame && isPlay && !isDead && ticks !== this.savedTicks) await this.save("automatic");
  }

  /** It takes the game as it is before the first await. */
  async save(kind: SlotKind, replaced?: StoredSave): Promise<void> {
    const { game, tab, playthrough } = this;
    const text = game.save();
    const { episode, ...level } = game.readSave(text);
    const time = (this.savedTime = Math.max(Date.now(), this.savedTime + 1));
    const picture = encodePicture(game.picture());
    const key: StoredSave["key"] = [this.project, episode, randomId()];
    const save = { key, kind, playthrough, tab, ...level, time, text, picture };
    this.savedTicks = game.progress().ticks;
    const written = addSave(save, (others) =>
      [...surplusSaves([save, ...others]), ...(replaced ? [replaced] : [])].filter((old) =>
        game.canRead(old.text),
      ),
    );
    this.writes = Promise.allSettled([this.writes, written]).then(() => undefined);
    await written.catch((error: unknown) => {
      this.savedTicks = NaN; // so that the next chance is taken
      throw storageError(error);
    });
  }

  delete(save: StoredSave): Promise<void> {
    return orExplain(deleteSave(save));
  }

  /** Those of all the game's episodes, the newest first. */
  async list(): Promise<StoredSave[]> {
    const saves = await this.readProject();
    const episodes = this.game.episodes();
    return saves.filter(({ key }) => episodes.includes(key[1]));
  }

  /** Of the episode in play. This tab's own comes first, and then this playthrough's. */
  quickSaveAmong(saves: StoredSave[]): StoredSave | undefined {
    const episode = this.game.currentEpisode();
    const quick = saves.filter(({ kind, key }) => kind === "quick" && key[1] === episode);
    return (
      quick.find(({ tab }) => tab === this.tab) ??
      quick.find(({ playthrough }) => playthrough === this.playthrough) ??
      quick[0]
    );
  }

  /** The first level of an episode in which `level` was reached, unless it has saves of its own. */
  async episodeThatReached(level: string): Promise<string | undefined> {
    const saves = await this.readProject();
    if (saves.some(({ key }) => key[1] === level)) return undefined;
    return saves.find((save) => save.level === level)?.key[1];
  }

  private begin(saving: Saving, playthrough: string): void {
    this.saving = saving;
    this.isFromMenu = saving === "on";
    this.playthrough = playthrough;
    this.savedTicks = this.game.progress().ticks;
  }

  private async readProject(): Promise<StoredSave[]> {
    await this.writes;
    return orExplain(readSaves(this.project));
  }
}
