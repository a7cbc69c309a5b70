import { argumentOf, evidenceOf, factId, groupBy, type Document, type Fact } from '@askfacts/core';
import { isUnresolved, plainName } from './entity-key.js';
import type { WeighedCandidate } from './weigh-candidates.js';

/** A candidate as a fact, and as its mirror image too if the relation is symmetric. */
export function factsOf({ probe, anchor, value, confidence }: WeighedCandidate, document: Document): Fact[] {
  const { plan, passage, context } = probe;
  const question = plan.question(isUnresolved(anchor) ? plainName(anchor) : context.nameOf(anchor));
  const [asked, found] = [argumentOf(anchor, plan.anchorType), argumentOf(value, plan.answerType)];
  const pair = plan.anchorRole === 'subject' ? { subject: asked, object: found } : { subject: found, object: asked };
  const pairs = plan.relation.symmetric ? [pair, { subject: pair.object, object: pair.subject }] : [pair];
  return pairs.map((sides) => ({
    id: factId({ document: document.id, relation: plan.name, ...sides }),
    document: document.id,
    relation: plan.name,
    confidence: Math.round(confidence * 1000) / 1000,
    source: { method: 'reader', question },
    ...sides,
    evidence: evidenceOf(passage, document),
  }));
}

/** One passage's facts in the order of the text. Where several questions found the same fact, the surest stands. */
export function distinctFacts(facts: readonly Fact[]): Fact[] {
  const alike = groupBy(facts, ({ relation, subject, object }) =>
    JSON.stringify([relation, subject.value, object.value]),
  );
  return [...alike.values()]
    .map((group) => group.reduce((best, fact) => (fact.confidence > best.confidence ? fact : best)))
    .sort(
      (a, b) =>
        a.subject.start - b.subject.start || a.object.start - b.object.start || (a.relation < b.relation ? -1 : 1),
    );
}
