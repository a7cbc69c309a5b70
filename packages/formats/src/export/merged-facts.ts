import type { MergedEntity, MergedFact } from '@askfacts/core';

export type MergedFacts = Iterable<MergedFact> | AsyncIterable<MergedFact>;

/** Gives a function from a fact to those of its entities that no earlier fact had. */
export function firstAppearances(): (fact: MergedFact) => MergedEntity[] {
  const seen = new Set<string>();
  return ({ subject, object }) => [subject, object].filter(({ id }) => !seen.has(id) && seen.add(id));
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** What a fact carries as a row or an edge, with each value's type. The evidence shown is the best. */
export const FACT_PROPERTIES = {
  confidence: ['double', (fact) => fact.confidence],
  evidence: ['string', (fact) => oneLine(fact.evidence[0]!.evidence.text)],
  document: ['string', (fact) => oneLine(fact.evidence[0]!.document)],
  page: ['int', (fact) => fact.evidence[0]!.evidence.page],
  start: ['int', (fact) => fact.evidence[0]!.evidence.start],
  end: ['int', (fact) => fact.evidence[0]!.evidence.end],
  evidence_count: ['int', (fact) => fact.evidence.length],
  conflicts: ['string', (fact) => oneLine(fact.conflicts.join(' | ')) || undefined],
  mark: ['string', (fact) => fact.mark],
  id: ['string', (fact) => fact.id],
} satisfies Record<string, readonly ['string' | 'int' | 'double', (fact: MergedFact) => string | number | undefined]>;

export function propertiesOf(fact: MergedFact): (string | number | undefined)[] {
  return Object.values(FACT_PROPERTIES).map(([, valueOf]) => valueOf(fact));
}
