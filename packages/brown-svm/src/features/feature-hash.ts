/** Features are hashed into this many weights, so a model needs no dictionary and its size is fixed. */
export const DIMENSIONS = 1 << 19;

/** Takes a feature's hash and its value. A feature may come more than once: its values add up. */
export type FeatureSink = (hash: number, value: number) => void;

export function combine(hash: number, next: number): number {
  const mixed = Math.imul(hash ^ next, 0x9e3779b1);
  return (((mixed << 15) | (mixed >>> 17)) + 0x7f4a7c15) | 0;
}

export function hashOf(text: string, seed = 0): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = combine(hash, text.charCodeAt(index));
  return hash;
}

export function dimensionOf(hash: number): number {
  return Math.imul(hash, 0x85ebca6b) >>> Math.clz32(DIMENSIONS - 1);
}

/** Gives every n-gram of up to `longest` items, scaled so that a long stretch weighs about as much as a short one. */
export function emitNgrams(
  items: readonly number[],
  longest: number,
  group: number,
  weight: number,
  emit: FeatureSink,
): void {
  const value = weight / Math.sqrt(items.length * Math.min(longest, items.length));
  for (let start = 0; start < items.length; start++) {
    const end = Math.min(items.length, start + longest);
    for (let index = start, hash = group; index < end; index++) emit((hash = combine(hash, items[index]!)), value);
  }
}
