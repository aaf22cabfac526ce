// Says what a dropped file is, when the playground has no use for it.
import { decodeText, isUtf8 } from "./bytes.ts";
import { isImage, isLegend, isSound } from "./file-names.ts";

/** Whether a scene could name the file. */
export const isAsset = (path: string): boolean => isImage(path) || isSound(path) || isLegend(path);

const BY_EXTENSION: [RegExp, string][] = [
  [/\.(gif|webp|svg|tiff?|heic|avif|ico|psd|tga|ppm)$/i, "an image, but not XPM, PNG, JPEG or BMP"],
  [/\.(mp3|flac|m4a|aac|aiff?|mid)$/i, "a sound, but not WAV or Ogg"],
  [/\.(mp4|mov|webm|mkv|avi)$/i, "a video"],
  [/\.(tar|t?gz|bz2|xz|zst|7z|rar)$/i, "an archive, but not a zip: unpack it, and drop its folder"],
  [/\.(docx?|odt|rtf|pages)$/i, "a word processor's document, not a scene"],
  [/\.html?$/i, "a web page, not a scene"],
  [/\.(c|h|cpp|hpp|py|js|sh)$|(^|\/)Makefile$/i, "source code, not a scene"],
];

const BY_SIGNATURE: [string, string][] = [
  ["%PDF-", "a PDF document, not a scene"],
  ["cub3D-demo ", "a demo, not a scene: the program plays it, with cub3D replay"],
  ["cub3D-save ", "a saved game, not a scene: the program plays on from it"],
  ["\x7fELF", "a compiled program, not a scene"],
  ["PK\x03\x04", "a zip archive: to open it, end its name in .zip"],
  ["/* XPM */", "an XPM image, whose name must end in .xpm"],
  ["\uFFFDPNG", "a PNG image, whose name must end in .png"],
];

/** Words to follow "it is". Undefined for plain text, which may be a scene by another name. */
export function describeFile(path: string, bytes: Uint8Array): string | undefined {
  const start = decodeText(bytes.subarray(0, 16));
  const known =
    BY_EXTENSION.find(([pattern]) => pattern.test(path)) ??
    BY_SIGNATURE.find(([signature]) => start.startsWith(signature));
  if (known) return known[1];
  if (bytes.length === 0) return "empty";
  return isUtf8(bytes) && !bytes.includes(0) ? undefined : "binary data, not a scene";
}

export const assetKind = (path: string): string =>
  isImage(path) ? "an image" : isSound(path) ? "a sound" : "a legend";
