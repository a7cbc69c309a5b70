import { setImmediate } from 'node:timers/promises';
import { AskfactsError } from '@askfacts/core';
import { countBigrams, type Sentences } from './count-bigrams.js';
import { MergeWindow } from './merge-window.js';
import type { WordClusters } from './paths.js';

/** The window takes 24 bytes for each pair of clusters: 2.4 GB here. */
export const MAX_CLUSTERS = 10_000;
const MERGES_BETWEEN_PAUSES = 100;

export interface ClusterOptions {
  /** Default 1,000. Roth et al. use 3,200. */
  readonly clusters?: number;
  /** Rarer words are left out. Default 2. */
  readonly minCount?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: { merges: number; total: number }) => void;
}

/** A slot of the window, or two merged trees. */
type Tree = number | readonly [Tree, Tree];

/**
 * Brown et al. 1992, with a window. The most frequent words start as clusters of their own. Each further word joins
 * them, and then the two clusters merge whose merge loses least average mutual information between neighbours.
 * When all words are in, merging goes on down to one cluster; the way from there to a word's cluster is its path.
 */
export async function clusterWords(sentences: Sentences, options: ClusterOptions = {}): Promise<WordClusters> {
  const { clusters = 1000, minCount = 2, signal, onProgress } = options;
  if (!Number.isInteger(clusters) || clusters < 2 || clusters > MAX_CLUSTERS) {
    throw new AskfactsError(
      'INVALID_OPTION',
      `The number of clusters must be from 2 to ${MAX_CLUSTERS}, not ${clusters}.`,
    );
  }
  const { words, counts, neighbours, starts } = await countBigrams(sentences, minCount);
  if (words.length < 2) {
    throw new AskfactsError(
      'INVALID_INPUT',
      `Fewer than two words occur ${minCount} times or more. Give more text, or lower the minimum count.`,
    );
  }
  const size = Math.min(clusters + 1, words.length);
  const window = new MergeWindow(size);
  const slotOf = new Int32Array(words.length);
  const members = Array.from({ length: size }, (): number[] => []);
  let merges = 0;
  const mergeCheapest = async (): Promise<[number, number]> => {
    const pair = window.cheapestPair();
    window.merge(...pair);
    if (++merges % MERGES_BETWEEN_PAUSES === 0) {
      onProgress?.({ merges, total: words.length - 1 });
      await setImmediate(undefined, { signal });
    }
    return pair;
  };

  const [following, preceding] = [new Int32Array(size), new Int32Array(size)];
  for (let rank = 0, slot = 0; rank < words.length; rank++) {
    slotOf[rank] = slot;
    members[slot] = [rank];
    for (const neighbour of neighbours.subarray(starts[rank], starts[rank + 1])) {
      (neighbour & 1 ? preceding : following)[slotOf[neighbour >> 1]!]!++;
    }
    window.add(slot++, counts[rank]!, following, preceding);
    following.fill(0);
    preceding.fill(0);
    if (rank < clusters) continue;
    const [kept, freed] = await mergeCheapest();
    for (const member of members[freed]!.splice(0)) {
      slotOf[member] = kept;
      members[kept]!.push(member);
    }
    slot = freed;
  }

  const trees = members.map((_, slot): Tree => slot);
  let root = 0;
  while (merges < words.length - 1) {
    const [kept, freed] = await mergeCheapest();
    trees[(root = kept)] = [trees[kept]!, trees[freed]!];
  }

  const result = new Map<string, { path: string; count: number }>();
  const stack: [Tree, string][] = [[trees[root]!, '']];
  for (let top = stack.pop(); top; top = stack.pop()) {
    const [tree, path] = top;
    if (typeof tree !== 'number') stack.push([tree[1], `${path}1`], [tree[0], `${path}0`]);
    else
      for (const rank of members[tree]!.sort((a, b) => a - b)) result.set(words[rank]!, { path, count: counts[rank]! });
  }
  return result;
}
