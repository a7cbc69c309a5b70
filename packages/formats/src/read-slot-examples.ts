import { AskfactsError, collect, groupBy, type SlotExample } from '@askfacts/core';
import { type Input, nameOf, readLines, readTable } from '@askfacts/io';
import { readExamples } from './examples.js';

const ZSRE_ROW = /^[^\t]*\t[^\t]*(?:XXX|\{subject\})[^\t]*\t[^\t]*\t/;
const LINES_LOOKED_AT = 30;

const COLUMNS = {
  required: ['subject', 'object', 'sentence'],
  optional: ['relation'],
  headings: {
    subject: ['subject', 'entity'],
    object: ['object', 'answer'],
    sentence: ['sentence', 'evidence', 'text', 'context'],
  },
} as const;

/** Whether a file opens with zsRE rows. */
export async function holdsZsreRows(path: string): Promise<boolean> {
  for await (const { text, line } of readLines(path)) {
    if (ZSRE_ROW.test(text)) return true;
    if (line >= LINES_LOOKED_AT) break;
  }
  return false;
}

/**
 * Reads a table of `subject`, `object`, `sentence` and `relation`, for which `relation` here can stand in.
 * Rows that differ only in their object are one example. One with no object says that its sentence gives none.
 */
export async function readExampleTable(input: Input, relation?: string): Promise<SlotExample[]> {
  const rows: SlotExample[] = [];
  for await (const { cells, line } of readTable(input, COLUMNS)) {
    const row = {
      relation: cells.relation?.trim() || relation || '',
      entity: cells.subject.trim(),
      sentence: cells.sentence.trim(),
      answers: [cells.object.trim()].filter(Boolean),
    };
    const lacking = Object.entries({ subject: row.entity, sentence: row.sentence, relation: row.relation }).find(
      ([, value]) => value === '',
    );
    if (lacking) {
      throw new AskfactsError('INVALID_INPUT', `the example has no ${lacking[0]}.`, { file: nameOf(input), line });
    }
    rows.push(row);
  }
  return [...groupBy(rows, (row) => JSON.stringify([row.relation, row.entity, row.sentence])).values()].map((same) => ({
    ...same[0]!,
    answers: [...new Set(same.flatMap(({ answers }) => answers))],
  }));
}

/** Reads a file of examples, whether it holds zsRE rows or such a table. Standard input is taken for zsRE rows. */
export async function readSlotExamples(path: string, relation?: string): Promise<SlotExample[]> {
  return path === '-' || (await holdsZsreRows(path)) ? collect(readExamples(path)) : readExampleTable(path, relation);
}
