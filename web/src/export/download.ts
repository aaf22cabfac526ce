// Download: a zip of a scene or of a whole folder, with the files that it needs.
import type { Batch } from "../worker/batch.ts";
import { showToast, withProgress } from "../panels/toasts.ts";
import type { Project } from "../project/project.ts";
import { isInStock } from "../project/stock.ts";
import { takeInventory, type Inventory } from "./inventory.ts";
import { confirmNotes, noteOnFiles, noteSummary, type Note } from "./notes.ts";
import { borrowedFiles } from "./origins.ts";
import { saveAs, zipOf, type ZipEntry } from "./zip.ts";
import { layOutZip } from "./zip-layout.ts";

export interface Download {
  project: Project;
  /** What the zip is named after. */
  title: string;
  /** These go in with all that they name. */
  sources: string[];
  /** If true, every file of the user's goes in too. */
  isWhole: boolean;
}

interface Contents {
  paths: string[];
  notes: Note[];
}

const ownFiles = (project: Project) => [...project.own];

/** Undefined if the user cancels. A whole project has the files that guessing would add. */
function inventoryFor(
  batch: Batch,
  { sources, isWhole }: Download,
): Promise<Inventory | undefined> {
  if (!isWhole) return takeInventory(batch, sources);
  return withProgress("Listing the files", (onProgress) =>
    takeInventory(batch, sources, { guesses: false, onProgress }),
  );
}

function contentsOf({ project, sources, isWhole }: Download, inventory: Inventory): Contents {
  const { files, absent } = inventory;
  const all = [...new Set([...files, ...(isWhole ? ownFiles(project) : [])])];
  // The program has the stock too. But a scene of the stock names its neighbours by plain paths.
  const stock = sources.some(isInStock) ? [] : all.filter(isInStock);
  const leftOut = stock.filter((path) => !project.own.has(path));
  const borrowed = new Set(sources.flatMap((source) => borrowedFiles(project, source, files)));
  const notes = [
    ...noteOnFiles(
      "error",
      "Missing",
      "Named, but not on this page. Drop them on the page first, or add them after unzipping.",
      [...absent.keys()],
    ),
    ...noteOnFiles(
      "warning",
      "Changed in the stock",
      "Your versions are in the zip, but a stock: path will open the receiver's own.",
      stock.filter((path) => project.own.has(path)),
    ),
    ...noteOnFiles(
      "info",
      "From the playground",
      "The zip has the playground's files of these names, which may not be the ones you mean.",
      [...borrowed],
    ),
    ...noteOnFiles(
      "info",
      "Left out as stock",
      "cub3D has the stock already, but other programs do not.",
      leftOut,
    ),
  ];
  return { paths: all.filter((path) => !leftOut.includes(path)), notes };
}

/** When the library cannot be asked, as without a network, the user's work must still get out. */
function ownContents({ project }: Download, error: unknown): Contents {
  if (project.own.size === 0) throw error;
  const reason = error instanceof Error ? error.message : String(error);
  const text = `${reason} So the zip has every file of yours, and none of the playground's.`;
  const heading = "The scene's files could not be listed";
  return { paths: ownFiles(project), notes: [{ level: "error", heading, text, items: [] }] };
}

async function readAll(project: Project, contents: Contents): Promise<Contents> {
  await Promise.all(contents.paths.map((path) => project.read(path)));
  return contents;
}

/** It asks first only if the receiver will lack something. */
export async function download(batch: Batch, what: Download): Promise<void> {
  const { project } = what;
  const contents = await inventoryFor(batch, what)
    .then((inventory) => inventory && readAll(project, contentsOf(what, inventory)))
    .catch((error: unknown) => ownContents(what, error));
  if (!contents) return;
  const { paths, notes } = contents;
  const { name, root, entries, moved } = layOutZip(what.title, paths);
  const movedText =
    "A zip cannot hold an absolute path or a backslash. The files are in it under other paths: " +
    "change the scene to name those.";
  notes.unshift(...noteOnFiles("warning", "Moved", movedText, moved));

  const mustAsk = notes.some(({ level }) => level !== "info");
  const question = {
    title: `Download ${name}.zip`,
    introduction: "Whoever unzips it will not have all that it needs.",
    notes,
    action: "Download anyway",
  };
  if (mustAsk && !(await confirmNotes(question))) return;

  const files: ZipEntry[] = [];
  for (const [path, entry] of entries) files.push([entry, await project.read(path)]);
  saveAs(`${name}.zip`, await zipOf(files));
  const sentences = [`Downloaded ${name}.zip.`];
  if (root !== `${name}/`) sentences.push(`Run it from ${root}, as some files lie above that.`);
  if (!mustAsk) sentences.push(...notes.map(noteSummary));
  showToast(sentences.join(" "), "good");
}
