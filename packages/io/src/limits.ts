export const MEGABYTE = 1024 * 1024;

/** The most that is held at once, after unpacking: one document or one line. */
export const MAX_TEXT_BYTES = 128 * MEGABYTE;

/** The CSV parser needs some fifty times a row's size in memory. */
export const MAX_ROW_BYTES = 16 * MEGABYTE;

/** Past `MAX_TEXT_BYTES`, a compressed file may unpack to this many times its size. Prose reaches about 5, logs 50. */
export const MAX_EXPANSION = 500;
