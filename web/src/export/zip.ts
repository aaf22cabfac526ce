// Writes a zip, and hands it to the browser's downloads.
import { element } from "../dom.ts";
import { loadZipLibrary } from "../load-zip-library.ts";

export type ZipEntry = [name: string, bytes: Uint8Array];

/** The page gets a turn after this many bytes, so that a large folder does not freeze it. */
const CHUNK_SIZE = 1 << 19;

const isCompressed = (name: string) => /\.(png|jpe?g|ogg|bin)$/i.test(name);

// Not a timer, which a hidden tab slows to one a second.
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

export async function zipOf(entries: ZipEntry[]): Promise<Blob> {
  const { Zip, ZipDeflate, ZipPassThrough } = await loadZipLibrary();
  const parts: BlobPart[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  let sinceTurn = 0;
  for (const [name, bytes] of entries) {
    const entry = isCompressed(name) ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(entry);
    for (let start = 0; start === 0 || start < bytes.length; start += CHUNK_SIZE) {
      entry.push(bytes.subarray(start, start + CHUNK_SIZE), start + CHUNK_SIZE >= bytes.length);
      sinceTurn += Math.min(bytes.length, CHUNK_SIZE);
      if (sinceTurn < CHUNK_SIZE) continue;
      sinceTurn = 0;
      await nextTask();
    }
  }
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}

export function saveAs(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
