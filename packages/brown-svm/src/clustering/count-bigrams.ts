export type Sentences = Iterable<readonly string[]> | AsyncIterable<readonly string[]>;

/** A corpus as the clustering needs it. A word's rank is its place in `words`. */
export interface Bigrams {
  /** Most frequent first. */
  readonly words: readonly string[];
  readonly counts: readonly number[];
  /**
   * Each bigram is listed under the rarer of its words, at `neighbours[starts[rank]]` and on:
   * twice the rank of the other word, plus 1 if that one comes first.
   */
  readonly neighbours: Int32Array;
  readonly starts: Uint32Array;
}

const BREAK = -1;
const CHUNK_LENGTH = 1 << 16;

/** Counts words and neighbouring pairs. No pair spans two sentences or a word that is too rare. */
export async function countBigrams(sentences: Sentences, minCount: number): Promise<Bigrams> {
  const ids = new Map<string, number>();
  const counts: number[] = [];
  const chunks: Int32Array[] = [];
  let pending: number[] = [];
  for await (const sentence of sentences) {
    for (const word of sentence) {
      let id = ids.get(word);
      // A copy, since a slice would keep its whole document in memory.
      if (id === undefined) ids.set(structuredClone(word), (id = counts.push(0) - 1));
      counts[id]!++;
      pending.push(id);
    }
    if (pending.push(BREAK) < CHUNK_LENGTH) continue;
    chunks.push(Int32Array.from(pending));
    pending = [];
  }
  chunks.push(Int32Array.from(pending));

  const kept = [...ids]
    .filter(([, id]) => counts[id]! >= minCount)
    .sort(([wordA, a], [wordB, b]) => counts[b]! - counts[a]! || (wordA < wordB ? -1 : 1));
  const ranks = new Int32Array(ids.size).fill(BREAK);
  kept.forEach(([, id], rank) => (ranks[id] = rank));

  const forEachBigram = (visit: (rank: number, neighbour: number) => void): void => {
    for (const chunk of chunks) {
      let first = BREAK;
      for (const id of chunk) {
        const second = id === BREAK ? BREAK : ranks[id]!;
        if (first !== BREAK && second !== BREAK) {
          if (first >= second) visit(first, 2 * second);
          else visit(second, 2 * first + 1);
        }
        first = second;
      }
    }
  };
  const starts = new Uint32Array(kept.length + 1);
  forEachBigram((rank) => starts[rank + 1]!++);
  for (let rank = 0; rank < kept.length; rank++) starts[rank + 1]! += starts[rank]!;
  const neighbours = new Int32Array(starts[kept.length]!);
  const next = starts.slice();
  forEachBigram((rank, neighbour) => (neighbours[next[rank]!++] = neighbour));
  return { words: kept.map(([word]) => word), counts: kept.map(([, id]) => counts[id]!), neighbours, starts };
}
