// Saves in IndexedDB, which every tab shares. A record is added or deleted, and never changed.
// A browser abandons transactions when a page closes, so each new record waits in localStorage,
// which is written at once, until the database has it.
import { createStore, promisifyRequest } from "idb-keyval";
import { SLOT_KINDS, type SlotKind } from "../engine/menu.ts";

/** `episode` is the path of its first level. */
export type SaveKey = [project: string, episode: string, id: string];

export interface SaveRecord {
  kind: SlotKind;
  /** The ids of the run from one new game, and of the page that made the save. */
  playthrough: string;
  tab: string;
  level: string;
  levelNumber: number;
  /** In milliseconds since 1970. */
  time: number;
  /** The library's own. */
  text: string;
  /** A data URL, or empty. */
  picture: string;
}

export interface StoredSave extends SaveRecord {
  key: SaveKey;
}

const JOURNAL_PREFIX = "cub3D-save:";

/** Stands for a record that makes no sense. The library refuses its text. */
const DAMAGED: SaveRecord = {
  kind: "automatic",
  playthrough: "",
  tab: "",
  level: "",
  levelNumber: 0,
  time: 0,
  text: "?",
  picture: "",
};

const database = createStore("cub3D-saves", "saves");

function isRecord(value: unknown): value is SaveRecord {
  const fields = Object(value) as Record<string, unknown>;
  return (
    Object.entries(DAMAGED).every(([name, sample]) => typeof fields[name] === typeof sample) &&
    SLOT_KINDS.includes(fields.kind as SlotKind)
  );
}

/** The newest first. */
async function savesUnder(store: IDBObjectStore, start: string[]): Promise<StoredSave[]> {
  // An array sorts after every string.
  const range = IDBKeyRange.bound(start, [...start, []]);
  const [keys, values] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest<unknown[]>(store.getAll(range)),
  ]);
  return values
    .map((value, i) => ({ ...(isRecord(value) ? value : DAMAGED), key: keys[i] as SaveKey }))
    .sort((a, b) => b.time - a.time);
}

/** Makes all of the changes, or rejects and makes none. */
async function change(make: (store: IDBObjectStore) => unknown): Promise<void> {
  await database("readwrite", (store) => {
    const made = (async () => await make(store))().catch((error: unknown) => {
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    });
    return Promise.all([made, promisifyRequest(store.transaction)]);
  });
}

/** The journal only guards against a page that closes, so a save goes on without it. */
function withJournal<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

async function replayJournal(): Promise<void> {
  const names = withJournal(Object.keys)?.filter((name) => name.startsWith(JOURNAL_PREFIX));
  for (const name of names ?? []) {
    const save = withJournal((all) => JSON.parse(all.getItem(name) ?? "") as StoredSave | null);
    if (!Array.isArray(save?.key)) continue;
    const { key, ...record } = save;
    // Its own tab may have stored it meanwhile, and a later save may have replaced it.
    await change((store) => name in localStorage && store.put(record, key)).then(
      () => localStorage.removeItem(name),
      () => undefined, // it waits for the next try, and the other saves can still be read
    );
  }
}

export async function readSaves(project: string): Promise<StoredSave[]> {
  await replayJournal();
  return database("readonly", (store) => savesUnder(store, [project]));
}

/** In the same transaction, deletes those of the episode's other saves that `choose` returns. */
export async function addSave(
  save: StoredSave,
  choose: (others: StoredSave[]) => StoredSave[],
): Promise<void> {
  const { key, ...record } = save;
  const name = JOURNAL_PREFIX + key[2];
  withJournal((storage) => storage.setItem(name, JSON.stringify(save)));
  try {
    await change(async (store) => {
      const others = (await savesUnder(store, key.slice(0, 2))).filter((s) => s.key[2] !== key[2]);
      for (const old of choose(others)) store.delete(old.key);
      store.put(record, key);
    });
  } finally {
    withJournal((storage) => storage.removeItem(name));
  }
}

export function deleteSave({ key }: StoredSave): Promise<void> {
  return change((store) => store.delete(key));
}
