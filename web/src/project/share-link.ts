// Share links. The fragment is `#v1.` and then base64url of zlib of the scene's path, a newline and
// its bytes. Old links must keep working, so a new layout needs a new version number.
import { isOutsideRoot, normalizePath } from "../engine/file-system.ts";
import { fromBase64, toBase64, type Bytes } from "./bytes.ts";
import { isScene } from "./file-names.ts";
import { MAX_SCENE_BYTES, mebibytes } from "./limits.ts";

export interface Shared {
  path: string;
  bytes: Bytes;
}

const VERSION = "1";
const DAMAGED = "This link is damaged: perhaps it was cut short. Ask for it again.";

export async function linkFragment({ path, bytes }: Shared): Promise<string> {
  const packed = new Blob([path, "\n", bytes])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Null if the result would be larger than MAX_SCENE_BYTES. */
async function unpack(base64: string): Promise<Bytes | null> {
  const packed = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([packed])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const pieces: Bytes[] = [];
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
  if (/^#v\d+$/.test(fragment)) throw new Error(DAMAGED);
  if (base64 === undefined) {
    const shown = fragment.length > 40 ? `${fragment.slice(0, 40)}…` : fragment;
    throw new Error(
      `The address ends in ${shown}, which is not a scene. Share's links have #v1. there.`,
    );
  }
  if (version !== VERSION) throw new Error("This link was made by a newer playground than this.");
  const bytes = await unpack(base64).catch(() => {
    throw new Error(DAMAGED);
  });
  if (!bytes) throw new Error(`This link's scene is larger than ${mebibytes(MAX_SCENE_BYTES)}.`);
  const end = bytes.indexOf("\n".charCodeAt(0));
  const path = normalizePath(new TextDecoder().decode(bytes.subarray(0, Math.max(end, 0))));
  if (isOutsideRoot(path) || path.length > 1000 || !isScene(path)) throw new Error(DAMAGED);
  return { path, bytes: bytes.slice(end + 1) };
}
