import type { MergedFact } from '@askfacts/core';
import { openFactStore } from '@askfacts/store';
import { counted } from './progress.js';
import { filterOf, type StoreQueryFlags } from './store-options.js';

/** Opens the store, lets `use` stream the facts that the flags select as often as it needs, and says how many they were. */
export async function withStoredFacts(
  flags: StoreQueryFlags,
  use: (facts: () => AsyncIterable<MergedFact>) => Promise<void>,
): Promise<void> {
  const store = await openFactStore(flags.store, { create: false });
  let [total, conflicting] = [0, 0];
  async function* facts(): AsyncGenerator<MergedFact> {
    [total, conflicting] = [0, 0];
    for await (const fact of store.query(filterOf(flags))) {
      total++;
      if (fact.conflicts.length > 0) conflicting++;
      yield fact;
    }
  }
  try {
    await use(facts);
  } finally {
    await store.close();
  }
  const name = flags.subject ?? flags.object ?? flags.entity;
  const hint = total === 0 && name !== undefined ? `. For part of a name, use --search ${JSON.stringify(name)}` : '';
  console.error(`${counted(total, 'fact')}${conflicting > 0 ? `, ${conflicting} in conflict` : ''}${hint}`);
}
