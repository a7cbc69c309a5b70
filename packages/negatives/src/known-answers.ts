import { type KnowledgeBase, nameKey, namesOf, objectNames, type Triple } from '@askfacts/core';
import { remembering } from './remembering.js';

/** An answer by all its names. */
export interface KnownAnswer {
  readonly names: readonly string[];
  readonly kind?: Triple['kind'];
}

/** What is known about whatever goes by a name. Namesakes count as one, which can only rule out more negatives. */
export interface KnownAnswers {
  names(entity: string): Promise<string[]>;
  relations(entity: string): Promise<string[]>;
  answers(entity: string, relation: string): Promise<KnownAnswer[]>;
}

export async function knownAnswers(facts: KnowledgeBase, symmetric: readonly string[]): Promise<KnownAnswers> {
  // The subjects of each symmetric relation, by the names of their objects.
  const mirrored = new Map<string, string[]>();
  const mirrorKey = (name: string, relation: string): string => `${relation}\0${nameKey(name)}`;
  for (const relation of symmetric) {
    for await (const triple of facts.byRelation(relation)) {
      for (const key of (await objectNames(facts, triple)).map((name) => mirrorKey(name, relation))) {
        if (!mirrored.get(key)?.push(triple.subject)) mirrored.set(key, [triple.subject]);
      }
    }
  }

  async function lookUp(entity: string): Promise<{ names: string[]; triples: Triple[] }> {
    const entities = await facts.byAlias(entity);
    const names = [...new Set([entity, ...entities.flatMap(namesOf)])];
    const ids = new Set(entities.map(({ id }) => id));
    // A table of facts may call the entity by one name in one row and by an alias in the next.
    for (const name of names.slice(1)) {
      for (const { id, name: main } of await facts.byAlias(name)) if (id === main) ids.add(id);
    }
    return { names, triples: (await Promise.all([...ids].map((id) => facts.bySubject(id)))).flat() };
  }

  const about = remembering(lookUp);

  return {
    names: async (entity) => (await about(entity)).names,
    relations: async (entity) => [...new Set((await about(entity)).triples.map(({ relation }) => relation))],
    async answers(entity, relation) {
      const { names, triples } = await about(entity);
      const mirrors = symmetric.includes(relation)
        ? names.flatMap((name) => mirrored.get(mirrorKey(name, relation)) ?? [])
        : [];
      const known = [
        ...triples.filter((triple) => triple.relation === relation),
        ...mirrors.map((object): Triple => ({ subject: entity, relation, object })),
      ];
      return Promise.all(known.map(async (triple) => ({ names: await objectNames(facts, triple), kind: triple.kind })));
    },
  };
}
