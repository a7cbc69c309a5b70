const MOST_KEPT = 256;

/** Keeps the results for recent arguments, so that an entity with many facts is not looked up again for each sentence. */
export function remembering<Names extends string[], Result>(
  compute: (...names: Names) => Result,
): (...names: Names) => Result {
  const results = new Map<string, Result>();
  return (...names) => {
    const key = names.join('\0');
    if (!results.has(key)) {
      if (results.size >= MOST_KEPT) results.clear();
      results.set(key, compute(...names));
    }
    return results.get(key)!;
  };
}
