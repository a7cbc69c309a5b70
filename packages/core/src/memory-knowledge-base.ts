import {
  distinctTriples,
  isTriple,
  type KnowledgeBase,
  type KnowledgeRecord,
  type KnownEntity,
  mergeEntities,
  nameKey,
  namesOf,
  type Triple,
} from './knowledge-base.js';

/** A knowledge base, or the records to make one of. */
export type KnownFacts = KnowledgeBase | Iterable<KnowledgeRecord> | AsyncIterable<KnowledgeRecord>;

function memoryKnowledgeBase(): KnowledgeBase {
  const triples = new Map<string, Triple[]>();
  const entities = new Map<string, KnownEntity>();
  const aliases = new Map<string, string[]>();

  function index(name: string, id: string): void {
    const key = nameKey(name);
    const ids = aliases.get(key);
    if (!ids) aliases.set(key, [id]);
    else if (!ids.includes(id)) ids.push(id);
  }

  function addTriple(triple: Triple): void {
    const known = triples.get(triple.subject);
    if (known) known.push(triple);
    else {
      triples.set(triple.subject, [triple]);
      index(triple.subject, triple.subject);
    }
  }

  function addEntity(entity: KnownEntity): void {
    entities.set(entity.id, mergeEntities(entities.get(entity.id), entity));
    for (const name of namesOf(entity)) index(name, entity.id);
  }

  return {
    async add(records) {
      const changed = new Set<string>();
      try {
        for await (const record of records) {
          if (isTriple(record)) {
            addTriple(record);
            changed.add(record.subject);
          } else addEntity(record);
        }
      } finally {
        for (const id of changed) triples.set(id, distinctTriples(triples.get(id)!));
      }
    },
    bySubject: async (id) => triples.get(id) ?? [],
    async *byRelation(relation) {
      for (const known of triples.values()) yield* known.filter((triple) => triple.relation === relation);
    },
    byAlias: async (name) => (aliases.get(nameKey(name)) ?? []).map((id) => entities.get(id) ?? { id, name: id }),
    entity: async (id) => entities.get(id),
    async *subjects() {
      yield* triples;
    },
    close: async () => {},
  };
}

/** Gives a knowledge base back as it is, and loads records into a new one in memory. */
export async function toKnowledgeBase(facts: KnownFacts): Promise<KnowledgeBase> {
  if ('bySubject' in facts) return facts;
  const knowledgeBase = memoryKnowledgeBase();
  await knowledgeBase.add(facts);
  return knowledgeBase;
}
