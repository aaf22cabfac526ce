// The page's limits. They are far below the native program's, since every file is held in memory.

export const MAX_SCENE_BYTES = 16 << 20;
export const MAX_FILE_BYTES = 64 << 20;
export const MAX_DROP_BYTES = 512 << 20;
export const MAX_FILES = 10_000;
/** In characters. Browsers refuse URLs that are much longer. */
export const MAX_LINK_LENGTH = 1_000_000;

export const mebibytes = (bytes: number): string => `${bytes >> 20} MiB`;
