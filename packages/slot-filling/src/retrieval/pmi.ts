import type { Corpus } from '@askfacts/core';
import type { Candidate } from '../candidates/candidates.js';

export type Pmi = (a: string, b: string) => Promise<number>;

/** Pointwise mutual information over documents; minus infinity for names that share none. It remembers its counts. */
export function createPmi(corpus: Corpus): Pmi {
  const counts = new Map<string, Promise<number>>();
  const count = (...names: string[]): Promise<number> => {
    const key = JSON.stringify(names);
    if (!counts.has(key)) counts.set(key, corpus.count(names));
    return counts.get(key)!;
  };
  return async (a, b) => {
    const both = await count(a, b);
    return both === 0 ? -Infinity : Math.log((both * (await count())) / ((await count(a)) * (await count(b))));
  };
}

/** Dates and numbers are looked up as they are written; names in full. */
export async function withPmi(candidate: Candidate, pmi: Pmi): Promise<Candidate> {
  const { subject, object } = candidate;
  return {
    ...candidate,
    pmi: Math.max(0, await pmi(subject.value, object.kind === 'value' ? object.text : object.value)),
  };
}
