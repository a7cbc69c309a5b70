import type { Document, Fact, MarkedFact, Relation } from '@askfacts/core';
import type { Level } from 'level';
import type { Database } from '../open-database.js';
import type { Spelling } from './resolve-entities.js';

/** One pass over a document for one relation. A later one with the same relation and scope replaces it. */
export interface Reading {
  readonly relation: string;
  /** Names the set of subjects asked about. Empty for all of them. */
  readonly scope: string;
  /** Changes with anything that could change the facts: the questions, the model, the options. */
  readonly fingerprint: string;
}

export interface StoredReading extends Reading {
  /** The name keys under which its facts are filed. */
  readonly subjects: readonly string[];
}

export interface DocumentRecord {
  readonly hash: string;
  readonly source?: string;
  readonly readings: readonly StoredReading[];
}

export type Table<Value> = ReturnType<typeof Level.prototype.sublevel<string, Value>>;

export interface Tables {
  readonly database: Database;
  /** By document. */
  readonly documents: Table<DocumentRecord>;
  /** By document, for those that have facts. */
  readonly texts: Table<Document>;
  /** By subject, relation, document and scope: all that is known of a name lies together. */
  readonly facts: Table<Fact[]>;
  /** Keys only: the object, then the key in `facts`. */
  readonly objects: Table<0>;
  /** By name key. */
  readonly names: Table<Spelling[]>;
  /** By relation. */
  readonly relations: Table<Relation>;
  /** By fact id. */
  readonly marks: Table<MarkedFact>;
}

const SEPARATOR = '\0';

/** JSON escapes the separator and lone surrogates, so any text is safe as a part. */
export const keyOf = (...parts: readonly string[]): string => parts.map((part) => JSON.stringify(part)).join(SEPARATOR);

export const partsOf = (key: string): string[] => key.split(SEPARATOR).map((part) => JSON.parse(part) as string);

export const under = (part: string): { gt: string; lt: string } => ({ gt: keyOf(part), lt: `${keyOf(part)}\u0001` });

export function tablesOf(database: Database): Tables {
  const table = <Value>(name: string): Table<Value> =>
    database.sublevel<string, Value>(name, { valueEncoding: 'json' });
  return {
    database,
    documents: table('documents'),
    texts: table('texts'),
    facts: table('facts'),
    objects: table('objects'),
    names: table('names'),
    relations: table('relations'),
    marks: table('marks'),
  };
}
