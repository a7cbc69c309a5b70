import type { Document, Entity, Fact, Mark, MarkedFact, MergedFact, Schema, SourcedDocument } from '@askfacts/core';
import { openDatabase } from '../open-database.js';
import { isUnresolved } from './name-key.js';
import { type FactCondition, type FactFilter, queryFacts, withMark } from './query-facts.js';
import { type DocumentRecord, keyOf, partsOf, type Reading, tablesOf } from './tables.js';
import { eraseDocument, filedFacts, sameSlot, writeDocument } from './write-document.js';

export interface FactStoreOptions {
  /** Whether to make the store if there is none. Default true. */
  readonly create?: boolean;
}

/** Facts from many documents and runs, merged into a knowledge base. `updateStore` fills it. */
export interface FactStore {
  /** Merged facts. Those of one subject come together, by relation and then by falling confidence. */
  query(filter?: FactFilter): AsyncIterable<MergedFact>;
  /** The named subjects for which all the conditions are known to hold (Levy et al., footnote 1). */
  subjectsWhere(conditions: readonly FactCondition[]): Promise<Entity[]>;
  /** Every relation that has been read, as it was last defined. */
  schema(): Promise<Schema>;

  /** Marks a fact as extracted, stored or not; `undefined` takes the mark off. Marks outlive re-reading. */
  mark(fact: Fact, mark: Mark | undefined): Promise<void>;
  /** Every fact that has been marked, with its mark, even if its document has since changed. */
  marks(): AsyncIterable<MarkedFact>;

  /** What has been read of each document. */
  records(): AsyncIterable<DocumentRecord & { readonly id: string }>;
  record(id: string): Promise<DocumentRecord | undefined>;
  /** The text that the facts of a document refer to. Documents without facts are not kept. */
  document(id: string): Promise<Document | undefined>;
  /** The facts of one document as they were extracted, in the order of its text; all, or those of some readings. */
  factsOf(id: string, readings?: readonly Reading[]): Promise<MarkedFact[]>;

  /** Adds these relations, or replaces their definitions. */
  putSchema(schema: Schema): Promise<void>;
  /** Atomically stores what the readings found in a document. If its text has changed, its other facts are removed. */
  put(document: SourcedDocument, readings: readonly Reading[], facts: readonly Fact[]): Promise<void>;
  remove(id: string): Promise<void>;
  close(): Promise<void>;
}

const FORMAT_VERSION = 1;

function inTextOrder(a: Fact, b: Fact): number {
  return (
    a.evidence.start - b.evidence.start ||
    a.subject.start - b.subject.start ||
    a.object.start - b.object.start ||
    (a.relation < b.relation ? -1 : 1)
  );
}

export async function openFactStore(folder: string, { create }: FactStoreOptions = {}): Promise<FactStore> {
  const missingHint = 'Fill it with: askfacts extract FILES --schema FILE --store DIR';
  const database = await openDatabase(folder, { name: 'facts', version: FORMAT_VERSION, create, missingHint });
  const tables = tablesOf(database);

  // Writes read the counts that they update, so they take turns.
  let lastWrite: Promise<unknown> = Promise.resolve();
  function inTurn(write: () => Promise<void>): Promise<void> {
    const result = lastWrite.then(write);
    lastWrite = result.catch(() => {});
    return result;
  }

  return {
    query: (filter = {}) => queryFacts(tables, filter),
    async subjectsWhere(where) {
      const subjects = new Map<string, Entity>();
      for await (const { subject } of queryFacts(tables, { where, relations: where.map(({ relation }) => relation) })) {
        const { id, ...entity } = subject;
        if (!isUnresolved(entity.name)) subjects.set(id, entity);
      }
      return [...subjects.values()];
    },
    schema: async () => ({ relations: Object.fromEntries(await tables.relations.iterator().all()) }),

    mark: (fact, mark) =>
      inTurn(() => (mark ? tables.marks.put(fact.id, { ...fact, mark }) : tables.marks.del(fact.id))),
    marks: () => tables.marks.values(),

    async *records() {
      for await (const [key, record] of tables.documents.iterator()) yield { id: partsOf(key)[0]!, ...record };
    },
    record: (id) => tables.documents.get(keyOf(id)),
    document: (id) => tables.texts.get(keyOf(id)),
    async factsOf(id, readings) {
      const stored = (await tables.documents.get(keyOf(id)))?.readings ?? [];
      const wanted = stored.filter(
        (each) => each.subjects.length > 0 && (readings?.some((r) => sameSlot(r, each)) ?? true),
      );
      const found = (await filedFacts(tables, id, wanted)).flatMap(([, facts]) => facts ?? []);
      const facts = [...new Map(found.map((fact) => [fact.id, fact])).values()].sort(inTextOrder);
      const marks = facts.length === 0 ? [] : await tables.marks.getMany(facts.map((fact) => fact.id));
      return facts.map((fact, at) => withMark(fact, marks[at]));
    },

    putSchema: ({ relations }) =>
      inTurn(() =>
        tables.relations.batch(Object.entries(relations).map(([key, value]) => ({ type: 'put', key, value }))),
      ),
    put: (document, readings, facts) => inTurn(() => writeDocument(tables, document, readings, facts)),
    remove: (id) => inTurn(() => eraseDocument(tables, id)),
    close: () => inTurn(() => database.close()),
  };
}
