// Decodes PNG files. A canvas would apply colour profiles and premultiply alpha, so its pixels
// would differ from the native program's.
import { decode, type DecodedPng } from "fast-png";

const decoded = new WeakMap<Uint8Array, Uint8Array | null>();

/** Samples of fewer than 8 bits are packed, and each row starts a new byte. */
function sampler({ data, depth, width }: DecodedPng): (index: number) => number {
  if (depth >= 8) return (index) => data[index] ?? 0;
  const rowBytes = Math.ceil((width * depth) / 8);
  return (index) => {
    const bit = (index % width) * depth;
    const byte = data[Math.floor(index / width) * rowBytes + (bit >> 3)] ?? 0;
    return (byte >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  };
}

function toRgba(png: DecodedPng): Uint8Array {
  const { channels, transparency } = png;
  const palette = channels === 1 ? png.palette : undefined;
  const sample = sampler(png);
  const scale = 255 / (2 ** png.depth - 1);
  const rgba = new Uint8Array(png.width * png.height * 4);
  for (let to = 0, from = 0; to < rgba.length; to += 4, from += channels) {
    if (palette) {
      const color = palette[sample(from)];
      for (let i = 0; i < 4; i++) rgba[to + i] = color?.[i] ?? (i === 3 ? 255 : 0);
      continue;
    }
    for (let i = 0; i < 3; i++) {
      rgba[to + i] = Math.round(sample(channels < 3 ? from : from + i) * scale);
    }
    if (channels % 2 === 0) rgba[to + 3] = Math.round(sample(from + channels - 1) * scale);
    else rgba[to + 3] = transparency?.every((key, i) => key === sample(from + i)) ? 0 : 255;
  }
  return rgba;
}

/** Four bytes a pixel, or null if the file is damaged. */
export function pngPixels(file: Uint8Array): Uint8Array | null {
  if (!decoded.has(file)) {
    try {
      decoded.set(file, toRgba(decode(file, { checkCrc: true })));
    } catch {
      decoded.set(file, null);
    }
  }
  return decoded.get(file) ?? null;
}
