import { type LinkStatistics, nameKey } from '@askfacts/core';
import { expandName } from './retrieval/aliases.js';
import { isAlternateNames, type Slot } from './slots/slot.js';

export interface SelectOptions {
  readonly links?: LinkStatistics;
  /** The most fillers of each list slot: `true` for the slots' own cut-offs, or numbers by slot name. Default: all. */
  readonly cutoffs?: boolean | Readonly<Record<string, number>>;
}

export interface Filler {
  readonly value: string;
  readonly score: number;
}

/** Two fillers with one normal form are the same answer. Spaces, marks and letter case do not count. */
export async function normalForm(value: string, links?: LinkStatistics): Promise<string> {
  const [commonest = value] = links && /\p{L}/u.test(value) ? await expandName(value, links) : [];
  return nameKey(commonest)
    .replace(/^the /, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function mostFillers(slot: Slot, cutoffs: SelectOptions['cutoffs']): number {
  if (slot.single) return 1;
  if (!cutoffs) return Infinity;
  return (cutoffs === true ? undefined : cutoffs[slot.name]) ?? slot.cutoff ?? Infinity;
}

/**
 * The answers for one slot, best first (Roth et al., section 2.7). Of equal scores the earlier wins, so the fillers
 * must come in the order of retrieval. None is one of the query's `ownNames`, except as an alternate name.
 */
export async function selectFillers<Item extends Filler>(
  slot: Slot,
  fillers: readonly Item[],
  ownNames: readonly string[],
  { links, cutoffs }: SelectOptions,
): Promise<Item[]> {
  const bySpelling = isAlternateNames(slot);
  const formOf = (value: string): Promise<string> => normalForm(value, bySpelling ? undefined : links);
  const seen = new Set(await Promise.all(ownNames.slice(0, bySpelling ? 1 : undefined).map(formOf)));
  // "Elsa" beside "Elsa Berg".
  const isPartOfName = (value: string): boolean =>
    !slot.single &&
    !bySpelling &&
    slot.fillers?.join() === 'PERSON' &&
    fillers.some((other) => other.value.startsWith(`${value} `));
  const chosen: Item[] = [];
  for (const filler of fillers.toSorted((a, b) => b.score - a.score)) {
    if (chosen.length >= mostFillers(slot, cutoffs)) break;
    const form = await formOf(filler.value);
    if (!seen.has(form) && !isPartOfName(filler.value)) chosen.push(filler);
    seen.add(form);
  }
  return chosen;
}
