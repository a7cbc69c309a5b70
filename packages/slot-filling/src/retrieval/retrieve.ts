import type { Corpus, Document } from '@askfacts/core';
import { createPmi } from './pmi.js';

export const MAX_DOCUMENTS = 500;

/**
 * Section 2.3 of Roth et al.: the name, or the one alias that goes with it most, since all aliases would be too vague.
 * If that finds nothing, the one best document for any alias.
 */
export async function retrieve(
  corpus: Corpus,
  name: string,
  aliases: readonly string[],
  limit = MAX_DOCUMENTS,
): Promise<Document[]> {
  const pmi = createPmi(corpus);
  let best: string[] = [];
  let highest = 0;
  for (const alias of aliases) {
    const score = await pmi(name, alias);
    if (score > highest) [best, highest] = [[alias], score];
  }
  const documents = await corpus.search([name, ...best], limit);
  return documents.length > 0 ? documents : corpus.search(aliases, 1);
}
