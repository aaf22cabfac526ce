// Unpacks a dropped zip as if its folder had been dropped.
import type { UnzipFileInfo } from "fflate";
import { isOutsideRoot, nameOf, normalizePath } from "../engine/file-system.ts";
import { loadZipLibrary } from "../load-zip-library.ts";
import type { Bytes } from "./bytes.ts";
import type { Files } from "./store.ts";

/** Zips that Windows made may separate folders by backslashes. */
const pathOf = (name: string) => normalizePath(name.replaceAll("\\", "/"));

/** `accepts` sees each file's path and size before anything is unpacked. It may throw. */
export async function unzip(
  zipPath: string,
  zip: Bytes,
  accepts: (path: string, size: number) => boolean,
): Promise<Files> {
  const { unzipSync } = await loadZipLibrary();
  const read = (filter: (entry: UnzipFileInfo) => boolean) => {
    try {
      return Object.entries(unzipSync(zip, { filter }));
    } catch {
      throw new Error(`${zipPath} cannot be unpacked: it is damaged, encrypted or no zip.`);
    }
  };
  const entries: UnzipFileInfo[] = [];
  read((entry) => {
    entries.push(entry);
    return false;
  });
  const wanted = new Set<string>();
  for (const { name, size, originalSize } of entries) {
    const isFile = !/[/\\]$/.test(name) && !isOutsideRoot(pathOf(name));
    if (isFile && accepts(pathOf(name), Math.max(size, originalSize))) wanted.add(name);
  }
  const files: Files = read(({ name }) => wanted.has(name)).map(([name, bytes]) => [
    pathOf(name),
    bytes,
  ]);
  const tops = new Set(files.map(([path]) => path.slice(0, path.indexOf("/") + 1)));
  if (tops.size === 1 && !tops.has("")) return files;
  const folder = nameOf(zipPath).replace(/\.zip$/i, "") || "zip";
  return files.map(([path, bytes]) => [`${folder}/${path}`, bytes]);
}
