// The in-memory file system that the library reads. Its root is the working directory.

export interface VirtualFile {
  size: number;
  /** Never the same for two files, nor for two versions of one. */
  identity: number;
  /** Fewer than `size` if the file has not been fetched yet. */
  bytes: Uint8Array<ArrayBuffer>;
}

/** Resolves `.` and `..`. Null if the path leads above the root. */
export function normalizePath(path: string): string | null {
  if (path.startsWith("/")) return null;
  const names: string[] = [];
  for (const name of path.split("/")) {
    if (name === "..") {
      if (names.pop() === undefined) return null;
    } else if (name !== "" && name !== ".") {
      names.push(name);
    }
  }
  return names.join("/");
}

/** The folder part of a path, with its trailing slash. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export class VirtualFileSystem {
  readonly files = new Map<string, VirtualFile>();
  /** The files that were looked up and found. */
  readonly used = new Set<string>();
  /** The files that could not be read because they are not fetched yet. */
  readonly pending = new Set<string>();
  private readonly folders = new Map<string, Set<string>>([["", new Set()]]);

  put(path: string, file: VirtualFile): void {
    this.files.set(path, file);
    for (let inner = path; inner !== "";) {
      const outer = folderOf(inner).slice(0, -1);
      this.folders.set(outer, (this.folders.get(outer) ?? new Set<string>()).add(nameOf(inner)));
      inner = outer;
    }
  }

  find(path: string): VirtualFile | undefined {
    const plain = normalizePath(path);
    if (plain === null || path.endsWith("/")) return undefined;
    const file = this.files.get(plain);
    if (file) this.used.add(plain);
    return file;
  }

  /** The names in a folder, or undefined if `path` is not a folder. */
  list(path: string): Set<string> | undefined {
    const plain = normalizePath(path);
    return plain === null ? undefined : this.folders.get(plain);
  }

  /** At least the first `size` bytes. If they are not fetched yet, the file joins `pending`. */
  read(path: string, size: number): Uint8Array | undefined {
    const file = this.find(path);
    if (!file || file.bytes.length >= size) return file?.bytes;
    this.pending.add(normalizePath(path) ?? path);
    return undefined;
  }
}
