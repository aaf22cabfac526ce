// Fetches the files of a published game.
import { FetchError } from "../errors.ts";
import type { Resource } from "./manifest.ts";

type Bytes = Uint8Array<ArrayBuffer>;

// Not through a Response, whose failures Firefox reports as uncaught even when they are caught.
async function readAll(stream: ReadableStream<Bytes>): Promise<Bytes> {
  const reader = stream.getReader();
  const pieces: Bytes[] = [];
  for (let next; !(next = await reader.read()).done;) pieces.push(next.value);
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

/** `onBytes` is told the size of each piece that arrives. */
export async function fetchResource({ url }: Resource, onBytes?: (count: number) => void) {
  const response = await fetch(url).catch(() => undefined);
  if (!response) throw new FetchError(url);
  if (!response.ok || !response.body) {
    throw new Error(`This site lacks ${url} (status ${response.status}). Upload the whole zip.`);
  }
  const counter = new TransformStream<Bytes, Bytes>({
    transform(piece, output) {
      onBytes?.(piece.length);
      output.enqueue(piece);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return readAll(stream).catch(() => {
    throw new Error(`${url} arrived damaged. If a reload does not help, upload the zip again.`);
  });
}
