import { type KnowledgeBase, type KnownEntity, namesOf, objectNames, type Triple } from '@askfacts/core';
import { Spotter } from '@askfacts/text';

/** One subject's facts, ready to be looked for. */
export interface SubjectFacts {
  readonly id: string;
  readonly name: string;
  readonly triples: readonly Triple[];
  /** The places in `triples` of the facts whose object has a name. */
  readonly named: readonly number[];
  /** Tags each object with its fact's place in `triples`. */
  readonly objects: Spotter<number>;
}

/** Undefined for an entity with no name or no facts. */
export async function loadSubject(entity: KnownEntity, facts: KnowledgeBase): Promise<SubjectFacts | undefined> {
  const [name] = namesOf(entity);
  const triples = await facts.bySubject(entity.id);
  if (name === undefined || triples.length === 0) return undefined;
  const objects = new Spotter<number>();
  const named: number[] = [];
  for (const [place, triple] of triples.entries()) {
    const names = await objectNames(facts, triple);
    if (names.length > 0) named.push(place);
    objects.addObject(names, triple.kind, place);
  }
  return { id: entity.id, name, triples, named, objects };
}

export async function entityOf(id: string, facts: KnowledgeBase): Promise<KnownEntity> {
  return (await facts.entity(id)) ?? { id, name: id };
}

/** Finds any subject of the knowledge base, and tags it with its id. */
export async function spotterOfSubjects(facts: KnowledgeBase): Promise<Spotter<string>> {
  const spotter = new Spotter<string>();
  for await (const [id] of facts.subjects()) {
    spotter.addNames(namesOf(await entityOf(id, facts)), id, { keepCapitals: true });
  }
  return spotter;
}
