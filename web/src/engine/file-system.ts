// The in-memory file system that the library reads. Its root is the working directory.

export interface VirtualFile {
  size: number;
  /** Never the same for two files, nor for two versions of one. */
  identity: number;
  /** Fewer than `size` if the file has not been fetched yet. */
  bytes: Uint8Array<ArrayBuffer>;
}

/** Resolves `.` and `..`. A path that leads above the root keeps its leading `../` or `/`. */
export function normalizePath(path: string): string {
  const root = path.startsWith("/") ? "/" : "";
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "" || name === ".") continue;
    if (name !== "..") names.push(name);
    else if (names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (!root) names.push(name);
  }
  return root + names.join("/");
}

/** Whether a normalized path is absolute, or starts above the root. */
export const isOutsideRoot = (path: string): boolean => /^(\.\.)?\//.test(path);

/** The folder part of a path, with its trailing slash. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The folders that a normalized path lies in, innermost first, each with the name that it holds. */
function* ancestorsOf(path: string): Generator<[folder: string, name: string]> {
  for (let inner = path; !["", ".."].includes(nameOf(inner));) {
    const outer = normalizePath(folderOf(inner));
    yield [outer, nameOf(inner)];
    inner = outer;
  }
}

export class VirtualFileSystem {
  readonly files = new Map<string, VirtualFile>();
  /** The files that were looked up and found. */
  readonly used = new Set<string>();
  /** The files that could not be read because they are not fetched yet. */
  readonly pending = new Set<string>();
  private readonly folders = new Map<string, Set<string>>([["", new Set()]]);

  put(path: string, file: VirtualFile): void {
    this.files.set(path, file);
    for (const [folder, name] of ancestorsOf(path)) {
      this.folders.set(folder, (this.folders.get(folder) ?? new Set<string>()).add(name));
    }
  }

  /** Folders that become empty go too. */
  remove(path: string): void {
    if (!this.files.delete(path)) return;
    for (const [folder, name] of ancestorsOf(path)) {
      const names = this.folders.get(folder);
      names?.delete(name);
      if (names?.size !== 0 || folder === "") return;
      this.folders.delete(folder);
    }
  }

  find(path: string): VirtualFile | undefined {
    if (path.endsWith("/")) return undefined;
    const plain = normalizePath(path);
    const file = this.files.get(plain);
    if (file) this.used.add(plain);
    return file;
  }

  /** The names in a folder, or undefined if `path` is not a folder. */
  list(path: string): Set<string> | undefined {
    return this.folders.get(normalizePath(path));
  }

  /** At least the first `size` bytes. If they are not fetched yet, the file joins `pending`. */
  read(path: string, size: number): Uint8Array | undefined {
    const file = this.find(path);
    if (!file || file.bytes.length >= size) return file?.bytes;
    this.pending.add(normalizePath(path));
    return undefined;
  }
}
