// Fetches the files of a published game.
import type { Resource } from "./manifest.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** `onBytes` is told the size of each piece that arrives. */
export async function fetchResource({ url }: Resource, onBytes: (count: number) => void) {
  const response = await fetch(url).catch(() => undefined);
  if (!response) throw new Error(`${url} could not be fetched. Is the network down?`);
  if (!response.ok || !response.body) {
    throw new Error(`This site lacks ${url} (status ${response.status}). Upload the whole zip.`);
  }
  const counter = new TransformStream<Bytes, Bytes>({
    transform(piece, output) {
      onBytes(piece.length);
      output.enqueue(piece);
    },
  });
  const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error(`${url} arrived damaged. If a reload does not help, upload the zip again.`);
  }
}
