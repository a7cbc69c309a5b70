import { AskfactsError } from '@askfacts/core';
import { CATALOGUE, catalogueSchema, searchCatalogue } from '@askfacts/querify';
import { writeOutput } from '../output.js';
import { printRows } from '../rows-output.js';
import type { RelationsFlags } from './relations.js';

export async function runRelations(words: readonly string[], { yaml }: RelationsFlags): Promise<void> {
  const queries = words.flatMap((word) => word.split(',')).filter((word) => word.trim() !== '');
  const found = queries.length === 0 ? CATALOGUE : [...new Set(queries.flatMap(searchCatalogue))];
  if (found.length === 0) {
    const message = `No built-in relation matches "${words.join(' ')}". Any question makes one: --ask "Who founded {subject}?".`;
    throw new AskfactsError('NOT_FOUND', message);
  }
  if (yaml) {
    const { formatSchema } = await import('@askfacts/formats');
    return writeOutput([formatSchema(catalogueSchema(found.map(({ name }) => name)))]);
  }
  await printRows(found, [
    { heading: 'relation', cell: ({ name }) => name },
    { heading: 'Wikidata', cell: ({ wikidata }) => wikidata },
    { heading: 'subject', cell: ({ subject }) => subject ?? 'any' },
    { heading: 'object', cell: ({ object }) => object ?? 'any' },
    { heading: 'questions', cell: ({ questions }) => questions.join(' ') },
  ]);
}
