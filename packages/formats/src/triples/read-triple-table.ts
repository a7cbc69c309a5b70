import { AskfactsError, type ErrorDetails, type Triple } from '@askfacts/core';
import { type Input, nameOf, readJsonLines, readTable } from '@askfacts/io';

export const COLUMNS = {
  required: ['subject', 'relation', 'object'],
  headings: {
    subject: ['subject', 'head', 'entity'],
    relation: ['relation', 'predicate', 'property'],
    object: ['object', 'tail', 'value'],
  },
} as const;

type Column = (typeof COLUMNS.required)[number];

export function tripleOf(cells: Partial<Record<Column, unknown>>, place: ErrorDetails): Triple {
  const cell = (column: Column): string => {
    const value = cells[column];
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    if (text === '')
      throw new AskfactsError('INVALID_INPUT', `the fact has no ${column}. Give one, or remove the row.`, place);
    return text.replace(/\s{2,}|[^\S ]/g, ' ');
  };
  return { subject: cell('subject'), relation: cell('relation'), object: cell('object') };
}

/** Streams a CSV or TSV file with the columns `subject`, `relation` and `object`. */
export async function* readTripleTable(input: Input): AsyncGenerator<Triple> {
  const file = nameOf(input);
  for await (const { cells, line } of readTable(input, COLUMNS)) yield tripleOf(cells, { file, line });
}

/** Streams JSON Lines with the keys `subject`, `relation` and `object`. An extracted fact's arguments give their `value`. */
export async function* readTripleLines(input: Input): AsyncGenerator<Triple> {
  const file = nameOf(input);
  const plain = (argument: unknown): unknown => (argument as { value?: unknown } | null)?.value ?? argument;
  for await (const { value, line } of readJsonLines(input)) {
    const { subject, relation, object } = (value ?? {}) as Record<Column, unknown>;
    yield tripleOf({ subject: plain(subject), relation, object: plain(object) }, { file, line });
  }
}
