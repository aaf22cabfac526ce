// A folder of scenes and their assets: the examples, or one of the user's.
import { FetchError } from "../errors.ts";
import { normalizePath, VirtualFileSystem, type VirtualFile } from "../engine/file-system.ts";
import { areEqual, type Bytes } from "./bytes.ts";
import { comparePaths, isLegend, isScene } from "./file-names.ts";
import { bundledPath, isInStock } from "./stock.ts";

/** A file that comes with the page: its path, its size, and the first bytes if it is a sound. */
export type Bundled = [path: string, size: number, header: number[]];

let lastIdentity = 0;

export function virtualFile(bytes: Bytes, size = bytes.length): VirtualFile {
  return { size, identity: ++lastIdentity, bytes };
}

export async function fetchBundled(path: string): Promise<Bytes> {
  const response = await fetch(`files/${bundledPath(path)}`).catch(() => undefined);
  if (!response?.ok) throw new FetchError(path);
  return new Uint8Array(await response.arrayBuffer());
}

export class Project {
  readonly fileSystem = new VirtualFileSystem();
  /** The files that someone dropped or edited. */
  readonly own = new Set<string>();
  readonly bundled = new Set<string>();
  /** Counts the writes and removals. */
  revision = 0;
  /** The bundled files as they came, also where one of the user's hides them. */
  private readonly originals = new Map<string, VirtualFile>();

  /** People see `name`. The browser's storage knows the project by `id`, which the examples lack. */
  constructor(
    public name: string,
    bundle: Bundled[] = [],
    readonly id = "",
    private readonly fetchFile = fetchBundled,
  ) {
    for (const [path, size, header] of bundle) {
      const file = virtualFile(new Uint8Array(header), size);
      this.fileSystem.put(path, file);
      this.originals.set(path, file);
      this.bundled.add(path);
    }
  }

  /** The user's scenes, and `current`. The examples are listed only in their own project. */
  scenes(current?: string): string[] {
    return this.listed(isScene, current);
  }

  legends(current?: string): string[] {
    return this.listed(isLegend, current);
  }

  has(path: string): boolean {
    return this.fileSystem.files.has(path);
  }

  /** Undefined unless the file is the user's. */
  ownBytes(path: string): Bytes | undefined {
    return this.own.has(path) ? this.fileSystem.files.get(path)?.bytes : undefined;
  }

  write(path: string, bytes: Bytes): void {
    this.fileSystem.put(path, virtualFile(bytes));
    this.own.add(path);
    this.revision++;
  }

  /** Removes the user's file. A bundled one of that path shows again. */
  remove(path: string): void {
    if (!this.own.delete(path)) return;
    const original = this.originals.get(path);
    if (original) this.fileSystem.put(path, virtualFile(original.bytes, original.size));
    else this.fileSystem.remove(path);
    this.revision++;
  }

  /** Fetches the file if it is not here yet. */
  async read(path: string): Promise<Bytes> {
    const file = this.fileSystem.find(path);
    if (!file) throw new Error(`There is no ${path}.`);
    if (file.bytes.length === file.size) return file.bytes;
    await this.readOriginal(normalizePath(path));
    // The user may have replaced it meanwhile.
    return this.read(path);
  }

  /** A bundled file as it came. */
  async readOriginal(path: string): Promise<Bytes> {
    const original = this.originals.get(path);
    if (!original) throw new Error(`The page has no ${path} of its own.`);
    if (original.bytes.length === original.size) return original.bytes;
    const file = virtualFile(await this.fetchFile(path));
    this.originals.set(path, file);
    if (!this.own.has(path)) this.fileSystem.put(path, file);
    return file.bytes;
  }

  /** Whether the bundled file has these bytes. False too if it has not been fetched. */
  isOriginal(path: string, bytes: Bytes): boolean {
    const original = this.originals.get(path);
    return original?.size === bytes.length && areEqual(original.bytes, bytes);
  }

  private listed(isWanted: (path: string) => boolean, current?: string): string[] {
    const isExample = (path: string) => this.id === "" && !isInStock(path);
    return [...this.fileSystem.files.keys()]
      .filter(
        (path) => isWanted(path) && (this.own.has(path) || path === current || isExample(path)),
      )
      .sort(comparePaths);
  }
}
