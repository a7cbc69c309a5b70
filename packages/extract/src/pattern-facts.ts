import { argumentOf, evidenceOf, factId, type Document, type Fact } from '@askfacts/core';
import { matchesRelation, patternWord, tokenRangeOf, type EntityMatcher } from '@askfacts/text';
import type { Passage } from './passages.js';
import type { Plan } from './plan.js';
import { mayBe } from './type-fit.js';

/** The facts that the schema's own `patterns` match. They are the user's rules, so their confidence is 1. */
export function patternFacts(
  passage: Passage,
  document: Document,
  { plans, entities }: { readonly plans: readonly Plan[]; readonly entities?: EntityMatcher },
): Fact[] {
  const relations = new Map(
    plans.filter(({ relation }) => relation.patterns).map(({ name, relation }) => [name, relation]),
  );
  if (relations.size === 0) return [];
  const words = passage.tokens.map(({ text }) => patternWord(text));
  const rangeOf = new Map(passage.mentions.map((mention) => [mention, tokenRangeOf(passage.tokens, mention)]));
  const facts: Fact[] = [];
  for (const [name, relation] of relations) {
    const objects = passage.mentions.filter((mention) => mayBe(mention, relation.object));
    for (const subject of passage.anchors.filter((mention) => mayBe(mention, relation.subject))) {
      for (const object of objects) {
        if (subject.value === object.value || (entities && !subject.listed && !object.listed)) continue;
        if (!matchesRelation(relation, words, rangeOf.get(subject)!, rangeOf.get(object)!)) continue;
        const place = { document: document.id, relation: name };
        const sides = { subject: argumentOf(subject, relation.subject), object: argumentOf(object, relation.object) };
        facts.push({
          id: factId({ ...place, ...sides }),
          ...place,
          confidence: 1,
          source: { method: 'pattern' },
          ...sides,
          evidence: evidenceOf(passage, document),
        });
      }
    }
  }
  return facts;
}
