// Reads the files and folders that the user drops on the page or picks in a dialog.
import { MAX_DROP_BYTES, MAX_FILE_BYTES, MAX_SCENE_BYTES, MAX_FILES, mebibytes } from "./limits.ts";
import { isScene } from "./file-names.ts";
import type { Files } from "./store.ts";
import { unzip } from "./unzip.ts";

export type InputFiles = [path: string, file: File][];

/** `total` is undefined while the files are still being found. It throws to cancel the reading. */
export type OnProgress = (done: number, total?: number) => void;

/** How many files are read at the same time. */
const BATCH = 32;

const isHidden = (name: string) => /^(\.|node_modules$|__MACOSX$)/.test(name);

function checkCount(count: number): void {
  if (count > MAX_FILES) throw new Error(`That is more than ${MAX_FILES} files. Drop fewer.`);
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return children;
    checkCount(children.push(...some.filter((child) => !isHidden(child.name))));
  }
}

/** Call it during the drop event, after which the browser empties `transfer`. */
export async function filesFromDrop(
  transfer: DataTransfer,
  onProgress: OnProgress = () => undefined,
): Promise<InputFiles> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return filesFromPicker(transfer.files);
  const inputFiles: InputFiles = [];
  // The loop also visits the entries that it appends.
  for (const entry of entries) {
    onProgress(inputFiles.length);
    if (entry.isDirectory) {
      checkCount(entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry))));
    } else {
      const file = await new Promise<File>((...ends) =>
        (entry as FileSystemFileEntry).file(...ends),
      );
      inputFiles.push([entry.fullPath.slice(1), file]);
    }
  }
  return inputFiles;
}

export function filesFromPicker(files: FileList): InputFiles {
  const inputFiles: InputFiles = [...files].map((file) => [
    file.webkitRelativePath || file.name,
    file,
  ]);
  return inputFiles.filter(([path]) => !path.split("/").slice(1).some(isHidden));
}

/** Counts files against the limits of one drop. */
class Allowance {
  readonly refusals: string[] = [];
  private count = 0;
  private bytes = 0;

  /** False if this file is too large. Throws if the whole drop is. */
  accepts(path: string, size: number): boolean {
    checkCount(++this.count);
    const limit = isScene(path) ? MAX_SCENE_BYTES : MAX_FILE_BYTES;
    if (size > limit) {
      this.refusals.push(
        `${path} is left out: the playground's limit for it is ${mebibytes(limit)}.`,
      );
      return false;
    }
    this.bytes += size;
    if (this.bytes > MAX_DROP_BYTES) {
      throw new Error(`That is more than ${mebibytes(MAX_DROP_BYTES)} in all. Drop fewer files.`);
    }
    return true;
  }
}

async function readFile([path, file]: InputFiles[number], allowance: Allowance): Promise<Files> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) {
    allowance.refusals.push(`${path} is left out: the browser could not read it.`);
    return [];
  }
  const bytes = new Uint8Array(buffer);
  // A zip inside a folder is just one of its files.
  if (!/^[^/]*\.zip$/i.test(path)) return [[path, bytes]];
  return unzip(
    path,
    bytes,
    (inner, size) => !inner.split("/").some(isHidden) && allowance.accepts(inner, size),
  );
}

/** Reads the files and unpacks the zips, and says why each of the other files is left out. */
export async function readInputFiles(
  inputFiles: InputFiles,
  onProgress: OnProgress,
): Promise<{ files: Files; refusals: string[] }> {
  const allowance = new Allowance();
  const taken = inputFiles.filter(([path, file]) => allowance.accepts(path, file.size));
  const files: Files = [];
  for (let done = 0; done < taken.length; done += BATCH) {
    onProgress(done, taken.length);
    const batch = taken.slice(done, done + BATCH).map((each) => readFile(each, allowance));
    files.push(...(await Promise.all(batch)).flat());
  }
  onProgress(taken.length, taken.length);
  return { files, refusals: allowance.refusals };
}
