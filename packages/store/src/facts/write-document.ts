import { type Document, type Fact, groupBy, type SourcedDocument } from '@askfacts/core';
import type { BatchOperation } from 'level';
import type { Database } from '../open-database.js';
import { digest } from './digest.js';
import { argumentKey } from './name-key.js';
import type { Spelling } from './resolve-entities.js';
import { keyOf, type Reading, type StoredReading, type Tables } from './tables.js';

type Operation = BatchOperation<Database, string, unknown>;
/** A key in the table of facts, and its value. */
type Filed = readonly [key: string, facts: readonly Fact[]];

export const hashOf = ({ text, title, pageStarts }: Document): string => digest([text, title, pageStarts]);

export const sameSlot = (a: Reading, b: Reading): boolean => a.relation === b.relation && a.scope === b.scope;

export async function filedFacts(tables: Tables, id: string, readings: readonly StoredReading[]): Promise<Filed[]> {
  const keys = readings.flatMap(({ relation, scope, subjects }) => subjects.map((s) => keyOf(s, relation, id, scope)));
  return keys.length === 0 ? [] : (await tables.facts.getMany(keys)).map((facts, at) => [keys[at]!, facts!]);
}

async function countSpellings(
  tables: Tables,
  removed: readonly Filed[],
  added: readonly Filed[],
): Promise<Operation[]> {
  const mentions = (filed: readonly Filed[], change: number): { key: string; spelling: Spelling }[] =>
    filed
      .flatMap(([, facts]) => facts)
      .flatMap(({ subject, object, document }) =>
        [subject, object].map((argument) => ({
          key: keyOf(argumentKey(argument, document)),
          spelling: [argument.value, argument.type, change] as const,
        })),
      );
  const changes = [...groupBy([...mentions(removed, -1), ...mentions(added, 1)], ({ key }) => key)];
  const stored = changes.length === 0 ? [] : await tables.names.getMany(changes.map(([key]) => key));
  return changes.map(([key, group], at) => {
    const all = [...(stored[at] ?? []), ...group.map(({ spelling }) => spelling)];
    const value = [...groupBy(all, ([name, type]) => `${type} ${name}`).values()]
      .map((same): Spelling => [same[0]![0], same[0]![1], same.reduce((sum, [, , count]) => sum + count, 0)])
      .filter(([, , count]) => count > 0);
    const sublevel = tables.names;
    return value.length > 0 ? { type: 'put', sublevel, key, value } : { type: 'del', sublevel, key };
  });
}

async function replaceFacts(tables: Tables, removed: readonly Filed[], added: readonly Filed[]): Promise<Operation[]> {
  const objectKeys = ([key, facts]: Filed): string[] =>
    facts.map(({ object, document }) => `${keyOf(argumentKey(object, document))}\0${key}`);
  return [
    ...removed.map(([key]): Operation => ({ type: 'del', sublevel: tables.facts, key })),
    ...removed.flatMap(objectKeys).map((key): Operation => ({ type: 'del', sublevel: tables.objects, key })),
    ...added.map(([key, value]): Operation => ({ type: 'put', sublevel: tables.facts, key, value })),
    ...added.flatMap(objectKeys).map((key): Operation => ({ type: 'put', sublevel: tables.objects, key, value: 0 })),
    ...(await countSpellings(tables, removed, added)),
  ];
}

/** Stores the readings of a document in one atomic write. If its text has changed, all its earlier facts go. */
export async function writeDocument(
  tables: Tables,
  { source, ...document }: SourcedDocument,
  readings: readonly Reading[],
  facts: readonly Fact[],
): Promise<void> {
  const { id } = document;
  const key = keyOf(id);
  const hash = hashOf(document);
  const before = await tables.documents.get(key);
  const earlier = before?.readings ?? [];
  const kept = new Set(before?.hash === hash ? earlier.filter((old) => !readings.some((r) => sameSlot(old, r))) : []);

  const byRelation = groupBy(facts, ({ relation }) => relation);
  const added: Filed[] = [];
  const stored = [...kept];
  for (const { relation, scope, fingerprint } of readings) {
    const bySubject = groupBy(byRelation.get(relation) ?? [], ({ subject }) => argumentKey(subject, id));
    for (const [subject, group] of bySubject) added.push([keyOf(subject, relation, id, scope), group]);
    stored.push({ relation, scope, fingerprint, subjects: [...bySubject.keys()] });
  }
  const removed = await filedFacts(
    tables,
    id,
    earlier.filter((old) => !kept.has(old)),
  );
  await tables.database.batch([
    ...(await replaceFacts(tables, removed, added)),
    { type: 'put', sublevel: tables.documents, key, value: { hash, source, readings: stored } },
    stored.some(({ subjects }) => subjects.length > 0)
      ? { type: 'put', sublevel: tables.texts, key, value: document }
      : { type: 'del', sublevel: tables.texts, key },
  ]);
}

/** Removes a document and its facts in one atomic write. */
export async function eraseDocument(tables: Tables, id: string): Promise<void> {
  const key = keyOf(id);
  const removed = await filedFacts(tables, id, (await tables.documents.get(key))?.readings ?? []);
  await tables.database.batch([
    ...(await replaceFacts(tables, removed, [])),
    { type: 'del', sublevel: tables.documents, key },
    { type: 'del', sublevel: tables.texts, key },
  ]);
}
