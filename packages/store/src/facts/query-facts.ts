import {
  AskfactsError,
  type Fact,
  groupBy,
  inBatches,
  type MarkedFact,
  type MergedEntity,
  type MergedFact,
} from '@askfacts/core';
import { type EntityOf, mergeFacts } from './merge-facts.js';
import { argumentKey, nameKey } from './name-key.js';
import { resolveEntities } from './resolve-entities.js';
import { keyOf, partsOf, type Tables, under } from './tables.js';

/** Holds for a subject that has the relation, with this object if one is given. */
export interface FactCondition {
  readonly relation: string;
  readonly object?: string;
}

/** A fact must pass every filter given. Names match in any spelling that would merge with them. */
export interface FactFilter {
  readonly subject?: string;
  readonly object?: string;
  /** A name on either side. */
  readonly entity?: string;
  readonly relations?: readonly string[];
  /** Text, in any letter case, within a name or the evidence. */
  readonly search?: string;
  /** The id of a document that gives evidence. */
  readonly document?: string;
  readonly minConfidence?: number;
  /** Only facts that another contradicts. */
  readonly conflicts?: boolean;
  /** Only subjects for which all of these are known. */
  readonly where?: readonly FactCondition[];
  /** Also the facts marked wrong. */
  readonly includeWrong?: boolean;
  readonly limit?: number;
}

type Snapshot = ReturnType<Tables['database']['snapshot']>;

const FACTS_PER_LOOKUP = 500;

function isNamed(entity: MergedEntity, name: string): boolean {
  const wanted = nameKey(name);
  return [entity.name, ...entity.aliases]
    .map(nameKey)
    .some(({ key, qualifier }) => key === wanted.key && [qualifier, ''].includes(wanted.qualifier));
}

function mentions({ subject, object, evidence }: MergedFact, search: string): boolean {
  const texts = [subject.name, object.name, ...evidence.map((fact) => fact.evidence.text)];
  return texts.some((text) => text.toLowerCase().includes(search.toLowerCase()));
}

function passes(fact: MergedFact, filter: FactFilter): boolean {
  const { subject, object, entity, relations, search, document, minConfidence = 0 } = filter;
  return (
    (fact.mark !== 'wrong' || filter.includeWrong === true) &&
    fact.confidence >= minConfidence &&
    (!filter.conflicts || fact.conflicts.length > 0) &&
    (!relations || relations.includes(fact.relation)) &&
    (subject === undefined || isNamed(fact.subject, subject)) &&
    (object === undefined || isNamed(fact.object, object)) &&
    (entity === undefined || isNamed(fact.subject, entity) || isNamed(fact.object, entity)) &&
    (document === undefined || fact.evidence.some((each) => each.document === document)) &&
    (search === undefined || mentions(fact, search))
  );
}

/** The name keys of the subjects worth reading, where an index can tell. */
async function candidateSubjects(
  tables: Tables,
  filter: FactFilter,
  snapshot: Snapshot,
): Promise<string[] | undefined> {
  if (filter.subject !== undefined) return [nameKey(filter.subject).key];
  if (filter.document !== undefined) {
    const record = await tables.documents.get(keyOf(filter.document), { snapshot });
    return [...new Set(record?.readings.flatMap(({ subjects }) => subjects))].sort();
  }
  const name = filter.object ?? filter.entity ?? filter.where?.find(({ object }) => object !== undefined)?.object;
  if (name === undefined) return undefined;
  const { key } = nameKey(name);
  const subjects = new Set([key]);
  for await (const entry of tables.objects.keys({ ...under(key), snapshot })) subjects.add(partsOf(entry)[1]!);
  return [...subjects].sort();
}

/** All the facts under one name key at a time. */
async function* subjectGroups(tables: Tables, filter: FactFilter, snapshot: Snapshot): AsyncGenerator<Fact[]> {
  const subjects = await candidateSubjects(tables, filter, snapshot);
  if (subjects) {
    for (const subject of subjects) yield (await tables.facts.values({ ...under(subject), snapshot }).all()).flat();
    return;
  }
  let current = '';
  let group: Fact[][] = [];
  for await (const [key, facts] of tables.facts.iterator({ snapshot })) {
    const subject = key.slice(0, key.indexOf('\0'));
    if (subject !== current) {
      yield group.flat();
      [current, group] = [subject, []];
    }
    group.push(facts);
  }
  yield group.flat();
}

async function entityLookup(tables: Tables, facts: readonly Fact[], snapshot: Snapshot): Promise<EntityOf> {
  const keyByArgument = new Map(
    facts.flatMap(({ subject, object, document }) =>
      [subject, object].map((a) => [a, argumentKey(a, document)] as const),
    ),
  );
  const keys = [...new Set(keyByArgument.values())];
  const spellings = await tables.names.getMany(
    keys.map((key) => keyOf(key)),
    { snapshot },
  );
  const resolvers = new Map(keys.map((key, at) => [key, resolveEntities(key, spellings[at]!)]));
  return (argument) => resolvers.get(keyByArgument.get(argument)!)!(argument);
}

/** A mark was given to a fact in a sentence: it does not carry over to another sentence at the same offsets. */
export function withMark(fact: Fact, marked: MarkedFact | undefined): MarkedFact {
  return marked?.evidence.text === fact.evidence.text ? { ...fact, mark: marked.mark } : fact;
}

/** Streams merged facts from one consistent view of the store, holding a few subjects at a time. */
export async function* queryFacts(tables: Tables, filter: FactFilter): AsyncGenerator<MergedFact> {
  const { where = [], minConfidence } = filter;
  const snapshot = tables.database.snapshot();
  try {
    const relations = new Map(await tables.relations.iterator({ snapshot }).all());
    const marks = new Map(await tables.marks.iterator({ snapshot }).all());
    const named = [...(filter.relations ?? []), ...where.map(({ relation }) => relation)];
    const unknown = named.find((relation) => !relations.has(relation));
    if (unknown !== undefined) {
      const known = [...relations.keys()].slice(0, 50).join(', ') || 'none yet';
      throw new AskfactsError('NOT_FOUND', `The store has no relation "${unknown}". It has: ${known}.`);
    }
    const isWanted = ({ relation }: Fact): boolean => !filter.relations || named.includes(relation);
    const isSingle = (relation: string): boolean => relations.get(relation)?.single ?? false;
    const holds = (facts: readonly MergedFact[], { relation, object }: FactCondition): boolean =>
      facts.some((fact) => passes(fact, { relations: [relation], object, minConfidence }));

    let left = filter.limit ?? Infinity;
    if (left === 0) return;
    const batches = inBatches(subjectGroups(tables, filter, snapshot), FACTS_PER_LOOKUP, (group) => group.length);
    for await (const batch of batches) {
      const groups = batch.map((group) => group.filter(isWanted).map((fact) => withMark(fact, marks.get(fact.id))));
      const entityOf = await entityLookup(tables, groups.flat(), snapshot);
      const merged = groups.flatMap((group) => mergeFacts(group, entityOf, isSingle));
      for (const facts of groupBy(merged, ({ subject }) => subject.id).values()) {
        if (!where.every((condition) => holds(facts, condition))) continue;
        for (const fact of facts) {
          if (!passes(fact, filter)) continue;
          yield fact;
          if (--left === 0) return;
        }
      }
    }
  } finally {
    await snapshot.close();
  }
}
