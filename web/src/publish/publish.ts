// Publish: says what the game will be like, and then downloads it as a static site.
import type { Batch } from "../worker/batch.ts";
import type { Finding } from "../engine/results.ts";
import { takeInventory } from "../export/inventory.ts";
import { confirmNotes, noteOnFiles, type Note } from "../export/notes.ts";
import { saveAs, zipOf } from "../export/zip.ts";
import { folderNameFor } from "../export/zip-layout.ts";
import { pluralize, showToast } from "../panels/toasts.ts";
import { isScene } from "../project/file-names.ts";
import { asStockPath } from "../project/stock.ts";
import type { ProjectFile } from "../project/workspace.ts";
import { siteOf } from "./site.ts";

function noteOnFaults(faults: Finding[], text: string): Note[] {
  if (faults.length === 0) return [];
  const items = faults.map(({ file, line, message }) => `${asStockPath(file)}:${line}: ${message}`);
  return [{ level: "error", heading: pluralize(faults.length, "error"), text, items }];
}

/** The files that playing reads. The library finds others too, as when it suggests a name. */
async function filesRead(batch: Batch, scene: string): Promise<string[]> {
  const paths = new Set([scene]);
  // The loop also visits the levels and episodes that it adds.
  for (const level of paths) {
    if (!isScene(level)) continue;
    const { found, read } = await batch.load(level);
    for (const path of [...read, ...found.filter(isScene)]) paths.add(path);
  }
  return [...paths];
}

export async function publish(batch: Batch, { project, path }: ProjectFile): Promise<void> {
  const { absent, faults } = await takeInventory(batch, [path], { guesses: false });
  const { value, read: firstLevelPaths } = await batch.load(path);
  const { title } = value;
  if (title === undefined) {
    await confirmNotes({
      title: "There is no game to publish",
      introduction: `${asStockPath(path)} cannot be played, even by guessing.`,
      notes: noteOnFaults(faults, "Correct them, and publish again."),
    });
    return;
  }
  const paths = await filesRead(batch, path);
  const notes = [
    ...noteOnFaults(faults, "The game guesses what was meant, as the 3D view does."),
    ...noteOnFiles(
      "warning",
      "Missing",
      "Named, but not on this page. The game has stand-ins or goes without, as the 3D view does.",
      [...absent.keys()],
    ),
  ];
  const question = {
    title: `Publish “${title}”`,
    introduction: "The game will play just as it does here, with these faults.",
    notes,
    action: "Publish anyway",
  };
  if (notes.length > 0 && !(await confirmNotes(question))) return;

  const name = `${folderNameFor(path)}-game.zip`;
  const site = await siteOf({
    project,
    scene: path,
    rules: batch.rules,
    title,
    paths,
    firstLevelPaths,
  });
  saveAs(name, await zipOf(site));
  const levels = pluralize(paths.filter(isScene).length, "level");
  showToast(`Downloaded ${name}, with ${levels}. Unzip it on any static host to play.`, "good");
}
