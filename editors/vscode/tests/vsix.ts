// The files in the package that `npm run package` wrote.
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";

export const FILES = unzipSync(readFileSync("../../build/cub3d.vsix"));

export function packedText(name: string): string {
  const bytes = FILES[`extension/${name}`];
  if (!bytes) throw new Error(`The package has no ${name}`);
  return Buffer.from(bytes).toString();
}

export const MANIFEST = JSON.parse(packedText("package.json")) as typeof import("../package.json");
