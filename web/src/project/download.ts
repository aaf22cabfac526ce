import { zipSync } from "fflate";
import { nameOf } from "../engine/file-system.ts";
import { element } from "../dom.ts";
import type { Project } from "./project.ts";
import { isInStock } from "./stock.ts";

/** Downloads the scene and its files as a zip of one folder, with the same relative paths. */
export async function download(project: Project, scene: string, used: string[]): Promise<void> {
  const stem = nameOf(scene).replace(/\.cub$/i, "") || "scene";
  // The program has the stock too. But a scene of the stock names its neighbours by plain paths.
  const needed = used.filter((path) => !isInStock(path) || isInStock(scene));
  const files = await Promise.all(
    needed.map(async (path) => [`${stem}/${path}`, await project.read(path)] as const),
  );
  const zip = zipSync(Object.fromEntries(files));
  const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
  element("a", { href, download: `${stem}.zip` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
