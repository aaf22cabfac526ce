// A folder of scenes and their assets: the bundled one, or one that the user imported.
import { VirtualFileSystem, type VirtualFile } from "../engine/file-system.ts";
import { bundledPath, isInStock } from "./stock.ts";

/** A file that comes with the page: its path, its size, and the first bytes if it is a sound. */
export type Bundled = [path: string, size: number, header: number[]];

let lastIdentity = 0;

export function virtualFile(bytes: Uint8Array<ArrayBuffer>, size = bytes.length): VirtualFile {
  return { size, identity: ++lastIdentity, bytes };
}

export async function fetchBundled(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(`files/${bundledPath(path)}`).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be fetched. Is the network down?`);
  return new Uint8Array(await response.arrayBuffer());
}

export class Project {
  readonly fileSystem = new VirtualFileSystem();
  /** The files that someone dropped or edited. */
  readonly own = new Set<string>();
  readonly bundled = new Set<string>();
  /** Counts the writes. */
  revision = 0;

  constructor(
    readonly name: string,
    bundle: Bundled[] = [],
  ) {
    for (const [path, size, header] of bundle) {
      this.fileSystem.put(path, virtualFile(new Uint8Array(header), size));
      this.bundled.add(path);
    }
  }

  /** Of the stock's scenes, only `current` and those that were edited. */
  scenes(current?: string): string[] {
    const isListed = (path: string) => !isInStock(path) || path === current || this.own.has(path);
    const paths = [...this.fileSystem.files.keys()].filter(
      (path) => /\.cub$/i.test(path) && isListed(path),
    );
    return paths.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  }

  write(path: string, bytes: Uint8Array<ArrayBuffer>): void {
    this.fileSystem.put(path, virtualFile(bytes));
    this.own.add(path);
    this.revision++;
  }

  /** Fetches the file if it is not here yet. */
  async read(path: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = this.fileSystem.find(path);
    if (!file) throw new Error(`There is no ${path}.`);
    if (file.bytes.length === file.size) return file.bytes;
    const bytes = await fetchBundled(path);
    if (this.fileSystem.find(path) === file) this.fileSystem.put(path, virtualFile(bytes));
    return bytes;
  }

  /** The first of `path`, path-2, path-3 and so on that is free, or already holds these bytes. */
  async freePathFor(path: string, bytes: Uint8Array): Promise<string> {
    for (let n = 1; ; n++) {
      const candidate = n === 1 ? path : path.replace(/(\.[^./]*)?$/, `-${n}$1`);
      const there = this.fileSystem.find(candidate);
      if (!there) return candidate;
      if (there.size !== bytes.length) continue;
      if ((await this.read(candidate)).every((byte, i) => byte === bytes[i])) return candidate;
    }
  }
}
