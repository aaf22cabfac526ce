// What every test needs: the program, and a folder of its own.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

export const PROGRAM = resolve(process.env.CUB3D ?? "../../cub3D");

export const ELEMENTS =
  "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\nF 10,20,30\nC 200,210,220\n";
/** Its map is in lines 7 to 9, counted from 0 as the protocol does. */
export const ROOM = `${ELEMENTS}\n11111\n1N001\n11111\n`;
export const RED_XPM = '/* XPM */\nstatic char *t[] = {\n"1 1 1 1",\n". c #FF0000",\n"."\n};\n';

// Only a hang should ever reach this, however busy the machine is.
const DEADLINE_MS = 60_000;

/** Waits until `get` gives something other than undefined or false, and returns that. */
export async function until<T>(get: () => T | undefined | false): Promise<T> {
  for (const start = Date.now(); Date.now() - start < DEADLINE_MS; await sleep(5)) {
    const value = get();
    if (value !== undefined && value !== false) return value;
  }
  throw new Error(`Gave up waiting for ${get.toString()}`);
}

/** A temporary folder, with the texture of ROOM in it. */
export class Folder {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), "cub3D-test-")));

  constructor() {
    this.write("wall.xpm", RED_XPM);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  uri(name: string): string {
    return pathToFileURL(this.path(name)).href;
  }

  write(name: string, contents: string | Uint8Array, mode = 0o644): string {
    const path = this.path(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { mode });
    return path;
  }

  remove(): void {
    rmSync(this.root, { recursive: true });
  }
}
