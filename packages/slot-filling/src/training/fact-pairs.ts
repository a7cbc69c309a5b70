import { isTriple, type KnowledgeBase, type KnowledgeRecord, nameKey, objectNames, type Triple } from '@askfacts/core';
import type { FactPath, Slot } from '../slots/slot.js';

const [INSTANCE_OF, SUBCLASS_OF] = ['P31', 'P279*'];

/** Two things that stand in a relation, each by all its names. */
export interface NamedPair {
  readonly subject: readonly string[];
  readonly object: readonly string[];
}

type Node = Pick<Triple, 'object' | 'kind'>;

/** Where steps lead from some nodes. */
async function follow(
  facts: KnowledgeBase,
  nodes: readonly Node[],
  [step, ...rest]: readonly string[],
): Promise<readonly Node[]> {
  if (step === undefined) return nodes;
  const repeats = step.endsWith('*');
  const relation = repeats ? step.slice(0, -1) : step;
  const reached = new Map(repeats ? nodes.map((node) => [node.object, node]) : []);
  // A map's iterator also visits what is added meanwhile, each key once, which ends a cycle.
  for (const { object } of repeats ? reached.values() : nodes) {
    for (const triple of await facts.bySubject(object))
      if (triple.relation === relation) reached.set(triple.object, triple);
  }
  return follow(facts, [...reached.values()], rest);
}

/** What the knowledge base gives no class passes, as the tagger checks types too, and a table of facts has no classes. */
async function hasType(facts: KnowledgeBase, id: string, types?: readonly string[]): Promise<boolean> {
  if (!types) return true;
  const classes = await follow(facts, [{ object: id }], [INSTANCE_OF, SUBCLASS_OF]);
  return classes.length === 0 || classes.some(({ object }) => types.includes(object));
}

async function* pathPairs(
  facts: KnowledgeBase,
  { steps, subjectTypes, objectTypes }: FactPath,
): AsyncGenerator<NamedPair> {
  const [first = '', ...rest] = steps;
  const isInverse = first.startsWith('^');
  for await (const triple of facts.byRelation(first.slice(isInverse ? 1 : 0))) {
    const head = { object: triple.subject };
    const [start, next] = isInverse ? [triple, head] : [head, triple];
    if (!(await hasType(facts, start.object, subjectTypes))) continue;
    const subject = await objectNames(facts, { ...triple, kind: undefined, ...start });
    for (const end of await follow(facts, [next], rest)) {
      if (!(await hasType(facts, end.object, objectTypes))) continue;
      const object = await objectNames(facts, { ...triple, kind: undefined, ...end });
      if (subject.length > 0 && object.length > 0) yield { subject, object };
    }
  }
}

/** The pairs that a slot's paths join in a knowledge base: the first source of section 3 of Roth et al. */
export async function factPairs(facts: KnowledgeBase, { paths }: Slot, maxPairs: number): Promise<NamedPair[]> {
  const pairs: NamedPair[] = [];
  for (const [at, path] of paths.entries()) {
    // Each path gets its share of the room that is left.
    const limit = pairs.length + Math.ceil((maxPairs - pairs.length) / (paths.length - at));
    for await (const pair of pathPairs(facts, path)) {
      if (pairs.length >= limit) break;
      pairs.push(pair);
    }
  }
  return pairs;
}

/** The records that the slots' paths can use, with a relation such as "Founded by" spelt as the paths spell it. */
export async function* recordsForSlots(
  records: Iterable<KnowledgeRecord> | AsyncIterable<KnowledgeRecord>,
  slots: readonly Slot[],
  onFact?: () => void,
): AsyncGenerator<KnowledgeRecord> {
  const steps = [INSTANCE_OF, SUBCLASS_OF, ...slots.flatMap(({ paths }) => paths.flatMap((path) => path.steps))];
  const relations = new Map(steps.map((step) => step.replace(/^\^|\*$/g, '')).map((name) => [nameKey(name), name]));
  for await (const record of records) {
    if (!isTriple(record)) {
      yield record;
      continue;
    }
    const relation = relations.get(nameKey(record.relation));
    if (relation === undefined) continue;
    onFact?.();
    yield { ...record, relation };
  }
}
