// The native program, which says what the page must show. CUB3D names it.
import { spawnSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import type { Bundled } from "../src/project/project.ts";

export const FILES = resolve("dist/files");
const PROGRAM = resolve(process.env.CUB3D ?? "../cub3D");

const scratch = mkdtempSync(join(tmpdir(), "cub3d-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const bundled = (path: string): Buffer => readFileSync(join(FILES, path));

export function bundle(): Bundled[] {
  const paths = readdirSync(FILES, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(FILES, path)).isFile());
  return files.map((path) => [path, statSync(join(FILES, path)).size, []]);
}

/** Its standard output, whatever its exit status. */
export function cub3D(folder: string, ...words: string[]): string {
  const { stdout, error } = spawnSync(PROGRAM, words, { cwd: folder, encoding: "utf8" });
  if (error) throw error;
  return stdout;
}

/** A new folder called `project`, with these files in it. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = join(mkdtempSync(join(scratch, "at-")), "project");
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return folder;
}

/** The frame as red, green and blue bytes. */
export function render(
  folder: string,
  scene: string,
  width: number,
  height: number,
  ...options: string[]
): Buffer {
  const image = join(mkdtempSync(join(scratch, "frame-")), "frame.ppm");
  cub3D(folder, "render", scene, "-o", image, "--size", `${width}x${height}`, ...options);
  return readFileSync(image).subarray(-width * height * 3);
}
