// A file's bytes: comparing them, and converting them to and from text.

export type Bytes = Uint8Array<ArrayBuffer>;

export const encodeText = (text: string): Bytes => new TextEncoder().encode(text);

/** A byte order mark stays, and a byte that is not UTF-8 becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function commonPrefixLength(a: Uint8Array, b: Uint8Array): number {
  const shorter = Math.min(a.length, b.length);
  let length = 0;
  while (length < shorter && a[length] === b[length]) length++;
  return length;
}

/** Undefined stands for a file that does not exist. */
export function areEqual(a: Uint8Array | undefined, b: Uint8Array | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  return a.length === b.length && commonPrefixLength(a, b) === a.length;
}

export function toBase64(bytes: Uint8Array): string {
  const CHUNK = 8192; // a call takes only so many arguments
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}

export const fromBase64 = (base64: string): Bytes =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
