export const MEGABYTE = 1024 * 1024;

/** The most that is held at once, after unpacking: one document, one line or one table row. */
export const MAX_TEXT_BYTES = 128 * MEGABYTE;

/** Past `MAX_TEXT_BYTES`, a compressed file may unpack to this many times its size. Prose reaches about 5, logs 50. */
export const MAX_EXPANSION = 500;
