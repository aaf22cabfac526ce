// Writes that are not in the database yet when a tab is hidden or closed. A browser abandons
// IndexedDB's transactions with the page, but localStorage is synchronous. The next page to see a
// journal replays it.
import { commonPrefixLength, fromBase64, toBase64, type Bytes } from "./bytes.ts";
import { isSameVersion, isSuperseded, readFiles } from "./database.ts";
import type { StoredFile, Version, Write } from "./database.ts";

/** Keeps `head` and `tail` bytes of the version `from`, and puts `middle` (base64) between them. */
interface Patch {
  from?: Version;
  head: number;
  middle: string;
  tail: number;
}

interface Entry extends Omit<Write, "bytes"> {
  /** One for each version that the database may hold. None for a deletion. */
  patches: Patch[];
}

export type Journal = [project: string, entries: Entry[]][];

export interface UnsavedWrite extends Write {
  /** What the database may hold when the page has gone. */
  candidates: StoredFile[];
}

const PREFIX = "cub3D-playground journal ";
/** Browsers give localStorage about five million characters, and base64 needs 4 for 3 bytes. */
const MAX_BYTES = 3 << 20;
/** A file up to this size is written whole, so that it needs no stored version. */
const MAX_WHOLE_BYTES = 512 << 10;

export const isJournalKey = (key: string | null): boolean => key?.startsWith(PREFIX) ?? false;

function difference(bytes: Bytes, from?: StoredFile) {
  const old = from?.bytes ?? new Uint8Array();
  const head = commonPrefixLength(old, bytes);
  const limit = Math.min(old.length, bytes.length) - head;
  let tail = 0;
  while (tail < limit && old[old.length - 1 - tail] === bytes[bytes.length - 1 - tail]) tail++;
  return { from: from?.version, head, middle: bytes.subarray(head, bytes.length - tail), tail };
}

function applyPatch({ head, middle, tail }: Patch, old: Uint8Array = new Uint8Array()): Bytes {
  const inserted = fromBase64(middle);
  const bytes = new Uint8Array(head + inserted.length + tail);
  bytes.set(old.subarray(0, head));
  bytes.set(inserted, head);
  bytes.set(old.subarray(old.length - tail), head + inserted.length);
  return bytes;
}

/** False if the writes do not fit, or the browser refuses them. */
export function writeJournal(tab: string, unsaved: [string, UnsavedWrite[]][]): boolean {
  let size = 0;
  const patchesOf = ({ bytes, base, candidates }: UnsavedWrite): Patch[] => {
    if (!bytes) return [];
    const sources = base && bytes.length > MAX_WHOLE_BYTES ? candidates : [undefined];
    return sources.map((source) => {
      const patch = difference(bytes, source);
      size += patch.middle.length;
      if (size > MAX_BYTES) throw new RangeError("The journal is full.");
      return { ...patch, middle: toBase64(patch.middle) };
    });
  };
  try {
    const journal: Journal = unsaved.map(([project, writes]) => [
      project,
      writes.map((write) => {
        const { path, version, base } = write;
        return { path, version, base, patches: patchesOf(write) };
      }),
    ]);
    localStorage.setItem(PREFIX + tab, JSON.stringify(journal));
    return true;
  } catch {
    return false;
  }
}

export function clearJournal(tab: string): void {
  try {
    localStorage.removeItem(PREFIX + tab);
  } catch {
    // Without localStorage there is no journal.
  }
}

/** The writes that the entries stand for, and the paths whose stored version no patch fits. */
async function resolve(project: string, entries: Entry[]) {
  const paths = entries.map(({ path }) => path);
  const files = await readFiles(project, paths).catch(() => []);
  const writes: Write[] = [];
  const unfit: string[] = [];
  for (const [i, { patches, ...write }] of entries.entries()) {
    const stored = files[i];
    if (isSuperseded(write.version, stored)) continue;
    const patch = patches.find(({ from }) => !from || isSameVersion(from, stored?.version));
    if (patches.length > 0 && !patch) unfit.push(write.path);
    else writes.push({ ...write, bytes: patch && applyPatch(patch, stored?.bytes) });
  }
  return { writes, unfit };
}

function journalKeys(): string[] {
  try {
    return Object.keys(localStorage).filter(isJournalKey);
  } catch {
    return [];
  }
}

/** Hands the writes in the journals of other tabs to `replay`, and then deletes those journals. */
export async function replayJournals(
  tab: string,
  replay: (project: string, writes: Write[], unfit: string[]) => Promise<void>,
): Promise<void> {
  for (const key of journalKeys().filter((each) => each !== PREFIX + tab)) {
    const text = localStorage.getItem(key);
    for (const [project, entries] of JSON.parse(text ?? "[]") as Journal) {
      const { writes, unfit } = await resolve(project, entries);
      await replay(project, writes, unfit);
    }
    // Its tab may be alive, and have written a newer one.
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
}
