// Share links. The fragment is `#v1.` and then base64url of zlib of the scene's path, a newline and
// its bytes. Old links must keep working, so a new layout needs a new version number.
import { isOutsideRoot, normalizePath } from "../engine/file-system.ts";
import { MAX_SCENE_BYTES, mebibytes } from "./limits.ts";

export interface Shared {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

const VERSION = "1";
const DAMAGED = "This link is damaged: perhaps it was cut short. Ask for it again.";

export async function linkFragment({ path, bytes }: Shared): Promise<string> {
  const packed = new Blob([path, "\n", bytes])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const binary = Array.from(new Uint8Array(await new Response(packed).arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  );
  const base64 = btoa(binary.join(""));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null if the result would be larger than MAX_SCENE_BYTES. */
async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer> | null> {
  const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([Uint8Array.from(binary, (c) => c.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_SCENE_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

export async function readFragment(fragment: string): Promise<Shared> {
  const [, version, base64] = /^#v(\d+)\.(.*)$/.exec(fragment) ?? [];
  if (base64 === undefined) throw new Error(DAMAGED);
  if (version !== VERSION) throw new Error("This link was made by a newer playground than this.");
  const bytes = await unpack(base64).catch(() => {
    throw new Error(DAMAGED);
  });
  if (!bytes) throw new Error(`This link's scene is larger than ${mebibytes(MAX_SCENE_BYTES)}.`);
  const end = bytes.indexOf("\n".charCodeAt(0));
  const path = normalizePath(new TextDecoder().decode(bytes.subarray(0, Math.max(end, 0))));
  if (isOutsideRoot(path) || path.length > 1000 || !/\.cub$/i.test(path)) throw new Error(DAMAGED);
  return { path, bytes: bytes.slice(end + 1) };
}
