import { AskfactsError, type ErrorDetails, type Triple } from '@askfacts/core';
import { extensionOf, type Input, nameOf, readJsonLines, readTable, unguardFormula } from '@askfacts/io';
import { COLUMNS, tripleOf } from './triples/read-triple-table.js';

type Cells = Partial<Record<'subject' | 'relation' | 'object' | 'document', unknown>>;

const GOLD_COLUMNS = {
  ...COLUMNS,
  optional: ['document'],
  headings: { ...COLUMNS.headings, document: ['document', 'document id', 'doc', 'doc id', 'file'] },
} as const;

/** 01/02/2024, 13/02/24 and Mar-09, which spreadsheets make of ISO dates, each have two readings. */
function isAmbiguousDate(value: string): boolean {
  const [, first, second] = /^(\d\d?)[-/.](\d\d?)[-/.]\d{4}$/.exec(value) ?? [];
  if (first) return Number(first) !== Number(second) && Math.max(Number(first), Number(second)) <= 12;
  return /^(?:\d\d?\/\d\d?\/|(?:\d\d?-)?(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-)\d\d$/.test(value);
}

function goldOf(cells: Cells, place: ErrorDetails): Triple & { document?: string } {
  const plain = (cell: unknown): unknown =>
    typeof cell === 'string' ? unguardFormula(cell) : ((cell as { value?: unknown } | null)?.value ?? cell);
  const triple = tripleOf({ ...cells, subject: plain(cells.subject), object: plain(cells.object) }, place);
  if (isAmbiguousDate(triple.object)) {
    const message = `the date "${triple.object}" can be read in two ways. Write it as 2024-02-01 or 1 February 2024.`;
    throw new AskfactsError('INVALID_INPUT', message, place);
  }
  const document = String(plain(cells.document) ?? '').trim();
  return document ? { ...triple, document } : triple;
}

/** Streams the facts that a run should find: a table or JSON Lines with `subject`, `relation`, `object` and maybe `document`. */
export async function* readGoldFacts(input: Input): AsyncGenerator<Triple & { document?: string }> {
  const file = nameOf(input);
  if (['.jsonl', '.ndjson', '.json'].includes(extensionOf(input))) {
    for await (const { value, line } of readJsonLines(input)) yield goldOf((value ?? {}) as Cells, { file, line });
  } else {
    for await (const { cells, line } of readTable(input, GOLD_COLUMNS)) yield goldOf(cells, { file, line });
  }
}
