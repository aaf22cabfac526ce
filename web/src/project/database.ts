// The user's files in IndexedDB, which every tab shares. The key is a project's id and a path.
// Each write names the version that it replaces, so one tab never overwrites another's work.
import { createStore, entries, getMany, promisifyRequest } from "idb-keyval";
import { areEqual, type Bytes } from "./bytes.ts";
import { freePath } from "./file-names.ts";

/** The tab that wrote a file, and how many changes that tab had made by then. */
export type Version = [tab: string, count: number];

export interface StoredFile {
  bytes: Bytes;
  version: Version;
}

export interface Write {
  path: string;
  /** Undefined deletes the file. */
  bytes: Bytes | undefined;
  version: Version;
  /** The stored version that the writer knew of. */
  base: Version | undefined;
}

/** Another tab changed `path` too. Its bytes are now at `keptAs`. */
export interface Conflict {
  path: string;
  keptAs: string;
}

type Key = [project: string, path: string];
/** Storage 1 has the bytes alone. */
type Value = StoredFile | Bytes;

const database = createStore("cub3D-playground", "files");

const withVersion = (value: Value): StoredFile =>
  "version" in value ? value : { bytes: value, version: ["", 0] };

export const isSameVersion = (a?: Version, b?: Version): boolean =>
  a?.[0] === b?.[0] && a?.[1] === b?.[1];

/** Whether the tab that made `version` has stored it already, or a later one. */
export const isSuperseded = (version: Version, stored?: StoredFile): boolean =>
  stored?.version[0] === version[0] && stored.version[1] >= version[1];

export async function readAll(): Promise<[Key, StoredFile][]> {
  return (await entries<Key, Value>(database)).map(([key, value]) => [key, withVersion(value)]);
}

export async function readFiles(
  project: string,
  paths: string[],
): Promise<(StoredFile | undefined)[]> {
  const keys = paths.map((path) => [project, path]);
  return (await getMany<Value | undefined>(keys, database)).map((v) => v && withVersion(v));
}

const conflicts = (write: Write, stored: StoredFile): boolean =>
  !isSameVersion(stored.version, write.base) &&
  stored.version[0] !== write.version[0] &&
  !areEqual(stored.bytes, write.bytes);

async function writeInto(store: IDBObjectStore, project: string, writes: Write[]) {
  const get = (path: string) => promisifyRequest<Value | undefined>(store.get([project, path]));
  const values = await Promise.all(writes.map(({ path }) => get(path)));
  const found: Conflict[] = [];
  let taken: Set<string> | undefined;
  for (const [i, write] of writes.entries()) {
    const { path, bytes, version } = write;
    const stored = values[i] && withVersion(values[i]);
    if (isSuperseded(version, stored)) continue;
    if (stored && conflicts(write, stored)) {
      if (!bytes) {
        found.push({ path, keptAs: path });
        continue;
      }
      const used = (taken ??= await pathsIn(store, project, writes));
      const keptAs = freePath(path, (candidate) => used.has(candidate));
      used.add(keptAs);
      store.put(stored, [project, keptAs]);
      found.push({ path, keptAs });
    }
    if (bytes) store.put({ bytes, version } satisfies StoredFile, [project, path]);
    else store.delete([project, path]);
  }
  return found;
}

async function pathsIn(store: IDBObjectStore, project: string, writes: Write[]) {
  // An array sorts after every string.
  const range = IDBKeyRange.bound([project], [project, []]);
  const keys = (await promisifyRequest(store.getAllKeys(range))) as Key[];
  return new Set([...keys.map(([, path]) => path), ...writes.map(({ path }) => path)]);
}

/** Stores all of the writes, or rejects and stores none. */
export async function commit(project: string, writes: Write[]): Promise<Conflict[]> {
  return database("readwrite", async (store) => {
    const written = writeInto(store, project, writes).catch((error: unknown) => {
      store.transaction.abort();
      throw error;
    });
    return (await Promise.all([written, promisifyRequest(store.transaction)]))[0];
  });
}
