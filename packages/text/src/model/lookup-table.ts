/** A map from hashes to 16-bit values that is usable straight from the file's bytes. */
export interface LookupTable {
  /** Sorted. */
  readonly keys: Int32Array;
  readonly values: Uint16Array;
}

export function buildTable(entries: ReadonlyMap<number, number>): LookupTable {
  const keys = Int32Array.from(entries.keys()).sort();
  return { keys, values: Uint16Array.from(keys, (key) => entries.get(key)!) };
}

/** The key's value, or 0. */
export function lookUp({ keys, values }: LookupTable, key: number): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle]! < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? values[low]! : 0;
}
