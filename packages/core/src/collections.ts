/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** `Array.fromAsync`, which Node 20 lacks. */
export async function collect<Item>(items: Iterable<Item> | AsyncIterable<Item>): Promise<Item[]> {
  const result: Item[] = [];
  for await (const item of items) result.push(item);
  return result;
}

/** Groups a stream into batches of about the given weight. If the stream fails, the items before the failure come first. */
export async function* inBatches<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  size: number,
  weigh: (item: Item) => number = () => 1,
): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  let weight = 0;
  try {
    for await (const item of items) {
      batch.push(item);
      weight += weigh(item);
      if (weight >= size) {
        const full = batch;
        [batch, weight] = [[], 0];
        yield full;
      }
    }
  } finally {
    if (batch.length > 0) yield batch;
  }
}

/** Waits for a stream's first item or its end, so that a failure to start is known before anything else is done. */
export async function started<Item>(items: Iterable<Item> | AsyncIterable<Item>): Promise<AsyncGenerator<Item>> {
  const rest = (async function* () {
    yield* items;
  })();
  const first = await rest.next();
  return (async function* () {
    try {
      if (!first.done) yield first.value;
      yield* rest;
    } finally {
      await rest.return();
    }
  })();
}
