import type { KnowledgeRecord, Triple } from '@askfacts/core';

interface Term {
  readonly value: string;
}

type DataValue =
  | { type: 'wikibase-entityid'; value: { id?: string; 'entity-type': string; 'numeric-id'?: number } }
  | { type: 'time'; value: { time: string; precision: number } }
  | { type: 'quantity'; value: { amount: string } }
  | { type: 'monolingualtext'; value: { text: string; language: string } }
  | { type: 'string'; value: string }
  | { type: 'globecoordinate' };

interface Statement {
  readonly rank?: string;
  readonly mainsnak: { readonly datatype?: string; readonly datavalue?: DataValue };
}

/** The parts of Wikibase's JSON that are read. */
export interface WikidataEntity {
  readonly id: string;
  readonly labels?: Record<string, Term>;
  readonly aliases?: Record<string, Term[]>;
  readonly sitelinks?: Record<string, { title: string }>;
  readonly claims?: Record<string, Statement[]>;
}

type Value = Pick<Triple, 'object' | 'kind'>;

/** Strings that are file names or notation, which prose never states. */
const NOT_PROSE = new Set(['commonsMedia', 'geo-shape', 'tabular-data', 'math', 'musical-notation']);
const PRECISION = { millennium: 6, century: 7, decade: 8, year: 9 };

function ordinal(number: number): string {
  const suffix = Math.floor(number / 10) % 10 === 1 ? undefined : ['th', 'st', 'nd', 'rd'][number % 10];
  return `${number}${suffix ?? 'th'}`;
}

function timeValue({ time, precision }: { time: string; precision: number }): Value | undefined {
  const [, sign, digits, month, day] = /^([+-])0*(\d+)-(\d\d)-(\d\d)/.exec(time) ?? [];
  if (!digits || precision < PRECISION.millennium) return undefined;
  if (precision >= PRECISION.year) {
    const parts = [digits.padStart(4, '0'), month, day].slice(0, precision - PRECISION.decade);
    return { object: (sign === '-' ? '-' : '') + parts.filter((part) => part !== '00').join('-'), kind: 'date' };
  }
  const year = Number(digits);
  const period =
    precision === PRECISION.decade
      ? `${year - (year % 10)}s`
      : precision === PRECISION.century
        ? `${ordinal(Math.ceil(year / 100))} century`
        : `${ordinal(Math.ceil(year / 1000))} millennium`;
  return { object: sign === '-' ? `${period} BC` : period, kind: 'text' };
}

function valueOf({ mainsnak: { datatype = '', datavalue } }: Statement, language: string): Value | undefined {
  switch (datavalue?.type) {
    case 'wikibase-entityid': {
      // Older dumps give only the number.
      const { id, 'entity-type': type, 'numeric-id': number } = datavalue.value;
      return { object: id ?? `${type === 'property' ? 'P' : 'Q'}${number}`, kind: 'entity' };
    }
    case 'time':
      return timeValue(datavalue.value);
    case 'quantity':
      return { object: datavalue.value.amount.replace(/^\+/, ''), kind: 'number' };
    case 'monolingualtext':
      return [language, 'mul'].includes(datavalue.value.language)
        ? { object: datavalue.value.text, kind: 'text' }
        : undefined;
    case 'string':
      return NOT_PROSE.has(datatype) ? undefined : { object: datavalue.value, kind: 'text' };
    default:
      return undefined;
  }
}

/** The entity's names, then its facts. Wikidata keeps under `mul` the names that many languages share. */
export function wikidataRecords(
  { id, labels, aliases, sitelinks, claims }: WikidataEntity,
  language: string,
): KnowledgeRecord[] {
  const name = (labels?.[language] ?? labels?.mul)?.value;
  const others = [language, 'mul'].flatMap((code) => aliases?.[code] ?? []).map(({ value }) => value);
  const title = sitelinks?.[`${language.replaceAll('-', '_')}wiki`]?.title;
  const records: KnowledgeRecord[] = [
    { id, ...(name && { name }), ...(others.length > 0 && { aliases: others }), ...(title && { title }) },
  ];
  for (const [relation, statements] of Object.entries(claims ?? {})) {
    for (const statement of statements) {
      const value = statement.rank === 'deprecated' ? undefined : valueOf(statement, language);
      if (value) records.push({ subject: id, relation, ...value });
    }
  }
  return records;
}
