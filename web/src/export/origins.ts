// Tells the user's files from those that come with the page.
import type { Project } from "../project/project.ts";
import { isInStock, placeInStock } from "../project/stock.ts";

const isSampleTexture = (path: string) => /\/sample\/.*\.xpm$/.test(placeInStock(path) ?? "");

/**
 * The page's own files that a scene of the user's names by plain paths, perhaps by chance. An edited
 * example may be meant to use its neighbours. But many projects name the sample's textures too.
 */
export function borrowedFiles(project: Project, scene: string, files: string[]): string[] {
  if (!project.own.has(scene)) return [];
  const isExample = project.bundled.has(scene);
  return files.filter(
    (path) => !project.own.has(path) && !isInStock(path) && (!isExample || isSampleTexture(path)),
  );
}
