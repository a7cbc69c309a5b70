import { type Argument, groupBy, type Mark, type MarkedFact, type MergedEntity, type MergedFact } from '@askfacts/core';
import { combineConfidence } from './combine-confidence.js';
import { digest } from './digest.js';

export type EntityOf = (argument: Argument, document: string) => MergedEntity;

/** Enough to show a conflict. Listing every rival on every fact would cost the square of their number. */
const MAX_CONFLICTS = 20;

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
const markRank = ({ mark }: MarkedFact): number => (mark === 'right' ? 0 : mark === 'wrong' ? 2 : 1);

function bestFirst(a: MarkedFact, b: MarkedFact): number {
  return (
    markRank(a) - markRank(b) || b.confidence - a.confidence || compare(a.document, b.document) || compare(a.id, b.id)
  );
}

function markOf(evidence: readonly MarkedFact[], confidence: number): Mark | undefined {
  if (evidence[0]!.mark === 'right') return 'right';
  return confidence === 0 && evidence.at(-1)!.mark === 'wrong' ? 'wrong' : undefined;
}

/** 2009-03 refines 2009, and "Austin, Texas" refines "Austin": neither pair conflicts. */
function refines(fine: MergedEntity, coarse: MergedEntity): boolean {
  if (fine.type === 'date') return fine.name.startsWith(`${coarse.name}-`);
  return fine.type === 'place' && fine.name.split(', ').includes(coarse.name);
}

function withConflicts(rivals: readonly MergedFact[]): MergedFact[] {
  const standing = rivals.filter(({ mark }) => mark !== 'wrong').map(({ object }) => object);
  return rivals.map((fact) => {
    const conflicts: string[] = [];
    for (const other of fact.mark === 'wrong' ? [] : standing) {
      if (other.id === fact.object.id || refines(other, fact.object) || refines(fact.object, other)) continue;
      if (conflicts.push(other.name) === MAX_CONFLICTS) break;
    }
    return { ...fact, conflicts };
  });
}

/** Merges facts that say the same, and orders them by subject, relation and falling confidence. */
export function mergeFacts(
  facts: readonly MarkedFact[],
  entityOf: EntityOf,
  isSingle: (relation: string) => boolean,
): MergedFact[] {
  const resolved = facts.map((fact) => ({
    fact,
    subject: entityOf(fact.subject, fact.document),
    object: entityOf(fact.object, fact.document),
  }));
  const statements = groupBy(resolved, ({ subject, fact, object }) => subject.id + object.id + fact.relation);
  const merged = [...statements].map(([statement, group]): MergedFact => {
    const { subject, object, fact } = group[0]!;
    // Runs over different sets of subjects may each have found the same fact.
    const sorted = group.map((each) => each.fact).sort(bestFirst);
    const evidence = [...groupBy(sorted, ({ id }) => id).values()].map(([best]) => best!);
    const confidence = combineConfidence(evidence);
    const mark = markOf(evidence, confidence);
    const { relation } = fact;
    return {
      id: digest(statement),
      subject,
      relation,
      object,
      confidence,
      conflicts: [],
      ...(mark && { mark }),
      evidence,
    };
  });
  merged.sort(
    (a, b) =>
      compare(a.subject.id, b.subject.id) ||
      compare(a.relation, b.relation) ||
      b.confidence - a.confidence ||
      compare(a.object.name, b.object.name) ||
      compare(a.id, b.id),
  );
  return [...groupBy(merged, ({ subject, relation }) => subject.id + relation).values()].flatMap((slot) =>
    isSingle(slot[0]!.relation) ? withConflicts(slot) : slot,
  );
}
