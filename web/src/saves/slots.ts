// Stored saves as the menu lists them.
import type { Slot } from "../engine/menu.ts";
import type { StoredSave } from "./database.ts";
import { decodePicture } from "./picture.ts";

/** In English, as the menu is. */
const timeInWords = (time: number) =>
  time > 0
    ? new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })
    : "";

export class SlotMaker {
  /** By id. Only those of the latest list are kept. */
  private pictures = new Map<string, Promise<ImageData | undefined>>();

  slotsOf(saves: StoredSave[], episodes: string[]): Promise<Slot[]> {
    this.pictures = new Map(
      saves.map(({ key: [, , id], picture }) => [
        id,
        this.pictures.get(id) ?? decodePicture(picture),
      ]),
    );
    return Promise.all(
      saves.map(async ({ key: [, episode, id], kind, text, time }) => ({
        kind,
        text,
        episode: episodes.indexOf(episode),
        time: timeInWords(time),
        picture: await this.pictures.get(id),
      })),
    );
  }
}
