import { AskfactsError, ENTITY_TYPES, type ErrorDetails, type Fact, parseEntityType } from '@askfacts/core';
import { extensionOf, type Input, nameOf, readJsonLines, readTable, unguardFormula } from '@askfacts/io';
import { FACT_COLUMNS } from './format-facts.js';

type Column = keyof typeof FACT_COLUMNS;
type Check = readonly [accepts: (value: unknown) => boolean, expected: string];

const oneOf = (values: readonly unknown[]): Check => [(value) => values.includes(value), `one of ${values.join(', ')}`];
const TEXT: Check = [(value) => typeof value === 'string', 'text'];
const OFFSET: Check = [(value) => Number.isInteger(value) && (value as number) >= 0, 'a whole number'];
const SPAN = { text: TEXT, start: OFFSET, end: OFFSET };
const ARGUMENT = { ...SPAN, value: TEXT, type: oneOf(ENTITY_TYPES) };

interface Shape {
  readonly [key: string]: Check | Shape;
}

const FACT: Shape = {
  id: TEXT,
  document: TEXT,
  relation: TEXT,
  confidence: [(value) => typeof value === 'number' && value >= 0 && value <= 1, 'a number from 0 to 1'],
  source: { method: oneOf(['reader', 'pattern', 'svm']) },
  subject: ARGUMENT,
  object: ARGUMENT,
  evidence: SPAN,
};

function check(record: unknown, shape: Shape, place: ErrorDetails, prefix = ''): void {
  for (const [key, rule] of Object.entries(shape)) {
    const value = (record as Record<string, unknown> | null | undefined)?.[key];
    if (!Array.isArray(rule)) check(value, rule as Shape, place, `${prefix}${key}.`);
    else if (!rule[0](value)) {
      throw new AskfactsError('INVALID_INPUT', `this is not a fact: "${prefix}${key}" must be ${rule[1]}.`, place);
    }
  }
}

function recordOf(cells: Partial<Record<Column, string>>): unknown {
  const text = (column: Column): string => unguardFormula(cells[column] ?? '');
  const word = (column: Column): string => text(column).trim();
  const whole = (column: Column): number => (/^\d+(\.0+)?$/.test(word(column)) ? Number(word(column)) : NaN);
  const argument = (role: 'subject' | 'object'): unknown => ({
    text: text(`${role}_text`),
    start: whole(`${role}_start`),
    end: whole(`${role}_end`),
    value: word(role),
    type: parseEntityType(word(`${role}_type`)),
  });
  return {
    id: word('id'),
    document: word('document'),
    relation: word('relation'),
    // A probability has no thousands, so a comma in it is a decimal mark.
    confidence: Number(word('confidence').replace(',', '.') || NaN),
    source: { method: word('method').toLowerCase(), ...(word('question') && { question: word('question') }) },
    subject: argument('subject'),
    object: argument('object'),
    evidence: {
      text: text('evidence'),
      start: whole('evidence_start'),
      end: whole('evidence_end'),
      ...(whole('page') > 0 && { page: whole('page') }),
    },
  };
}

async function* tableRecords(input: Input): AsyncGenerator<{ value: unknown; line: number }> {
  const optional: Column[] = ['page', 'question'];
  const required = (Object.keys(FACT_COLUMNS) as Column[]).filter((column) => !optional.includes(column));
  for await (const { cells, line } of readTable(input, { required, optional })) yield { value: recordOf(cells), line };
}

/** Streams the facts that `formatFacts` wrote: a table if the name ends in .csv or .tsv, else JSON Lines. */
export async function* readFacts(input: Input): AsyncGenerator<Fact> {
  const records = ['.csv', '.tsv'].includes(extensionOf(input)) ? tableRecords(input) : readJsonLines(input);
  for await (const { value, line } of records) {
    check(value, FACT, { file: nameOf(input), line });
    yield value as Fact;
  }
}
