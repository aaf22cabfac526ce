// What the page takes on. These are far lower than the program's limits, since a tab holds it all.

export const LARGEST_SCENE = 16 << 20;
export const LARGEST_FILE = 64 << 20;
export const LARGEST_DROP = 512 << 20;
export const MOST_FILES = 10_000;
/** In characters. Browsers refuse addresses not much longer. */
export const LONGEST_LINK = 1_000_000;

export const mebibytes = (bytes: number): string => `${bytes >> 20} MiB`;
