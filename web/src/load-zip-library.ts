// The first view reads and writes no zip, so the code for that comes later.
import { FetchError } from "./errors.ts";
import type * as ZipLibrary from "./zip-library.ts";

const FILE = "zip-library.js";

// A browser remembers that an import has failed, so each new try needs a new URL.
let failures = 0;

export async function loadZipLibrary(): Promise<typeof ZipLibrary> {
  try {
    return (await import(
      new URL(`${FILE}?${failures}`, document.baseURI).href
    )) as typeof ZipLibrary;
  } catch {
    failures++;
    throw new FetchError(FILE);
  }
}

/** Fetches it as work begins, so that the work can still be downloaded if the network goes down. */
export function preloadZipLibrary(): void {
  for (const type of ["pointerdown", "keydown", "drop"]) {
    addEventListener(type, () => void loadZipLibrary().catch(() => undefined), {
      once: true,
      capture: true,
    });
  }
}
