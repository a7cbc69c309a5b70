import {
  distinctTriples,
  groupBy,
  inBatches,
  isTriple,
  type KnowledgeBase,
  type KnowledgeRecord,
  type KnownEntity,
  mergeEntities,
  nameKey,
  namesOf,
  type Triple,
} from '@askfacts/core';
import { type DatabaseOptions, openDatabase } from '../open-database.js';

const VERSION = 1;
/** Records are merged with what is stored this many at a time, so that a subject costs one write and not one a fact. */
const BATCH_SIZE = 20_000;

type StoredFact = readonly [relation: string, object: string, kind?: Triple['kind']];

const stored = ({ relation, object, kind }: Triple): StoredFact =>
  kind ? [relation, object, kind] : [relation, object];

function triplesOf(subject: string, facts: readonly StoredFact[] = []): Triple[] {
  return facts.map(([relation, object, kind]) =>
    kind ? { subject, relation, object, kind } : { subject, relation, object },
  );
}

/** Opens the knowledge base in the folder `store`. */
export async function openKnowledgeBase(
  store: string,
  options: Pick<DatabaseOptions, 'create'> = {},
): Promise<KnowledgeBase> {
  const database = await openDatabase(store, { ...options, name: 'knowledge-base', version: VERSION });
  const json = { valueEncoding: 'json' };
  const facts = database.sublevel<string, StoredFact[]>('facts', json);
  const entities = database.sublevel<string, KnownEntity>('entities', json);
  const aliases = database.sublevel<string, string[]>('aliases', json);
  // Under "relation \0 first subject", the subjects that gained the relation in one batch.
  const relations = database.sublevel<string, string[]>('relations', json);
  await Promise.all([facts, entities, aliases, relations].map((table) => table.open()));

  const factsOf = (id: string): Triple[] => triplesOf(id, facts.getSync(id));

  async function write(records: readonly KnowledgeRecord[]): Promise<void> {
    const batch = database.batch();
    const names: { key: string; id: string }[] = [];
    const gains: { relation: string; id: string }[] = [];
    for (const [id, added] of groupBy(records, (record) => (isTriple(record) ? record.subject : record.id))) {
      const triples = added.filter(isTriple);
      if (triples.length > 0) {
        const known = factsOf(id);
        if (known.length === 0) names.push({ key: nameKey(id), id });
        const had = new Set(known.map(({ relation }) => relation));
        for (const relation of new Set(triples.map(({ relation }) => relation))) {
          if (!had.has(relation)) gains.push({ relation, id });
        }
        batch.put(id, distinctTriples([...known, ...triples]).map(stored), { sublevel: facts });
      }
      const described = added.filter((record): record is KnownEntity => !isTriple(record));
      if (described.length > 0) {
        batch.put(id, described.reduce(mergeEntities, entities.getSync(id)), { sublevel: entities });
        for (const name of described.flatMap(namesOf)) names.push({ key: nameKey(name), id });
      }
    }
    for (const [key, named] of groupBy(names, ({ key }) => key)) {
      const ids = new Set([...(aliases.getSync(key) ?? []), ...named.map(({ id }) => id)]);
      batch.put(key, [...ids], { sublevel: aliases });
    }
    for (const [relation, gained] of groupBy(gains, ({ relation }) => relation)) {
      const ids = gained.map(({ id }) => id);
      batch.put(`${relation}\0${ids[0]}`, ids, { sublevel: relations });
    }
    await batch.write();
  }

  // A batch reads what the one before it wrote, so batches of concurrent calls take turns.
  let lastWrite: Promise<unknown> = Promise.resolve();

  return {
    async add(records) {
      for await (const batch of inBatches(records, BATCH_SIZE)) {
        const written = lastWrite.then(() => write(batch));
        lastWrite = written.catch(() => {});
        await written;
      }
    },
    bySubject: async (id) => factsOf(id),
    async *byRelation(relation) {
      for await (const ids of relations.values({ gte: `${relation}\0`, lt: `${relation}\x01` })) {
        for (const id of ids) yield* factsOf(id).filter((triple) => triple.relation === relation);
      }
    },
    byAlias: async (name) =>
      (aliases.getSync(nameKey(name)) ?? []).map((id) => entities.getSync(id) ?? { id, name: id }),
    entity: async (id) => entities.getSync(id),
    async *subjects() {
      for await (const [id, known] of facts.iterator()) yield [id, triplesOf(id, known)];
    },
    close: () => database.close(),
  };
}
