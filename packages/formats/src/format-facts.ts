import type { Fact } from '@askfacts/core';
import { type Cell, formatRow } from '@askfacts/io';

export const FACT_FORMATS = ['jsonl', 'csv', 'tsv'] as const;
export type FactFormat = (typeof FACT_FORMATS)[number];

/** What a person reads comes first, then what places the fact in its document. */
export const FACT_COLUMNS = {
  subject: (fact) => fact.subject.value,
  relation: (fact) => fact.relation,
  object: (fact) => fact.object.value,
  confidence: (fact) => fact.confidence,
  evidence: (fact) => fact.evidence.text,
  document: (fact) => fact.document,
  page: (fact) => fact.evidence.page,
  subject_type: (fact) => fact.subject.type,
  subject_text: (fact) => fact.subject.text,
  subject_start: (fact) => fact.subject.start,
  subject_end: (fact) => fact.subject.end,
  object_type: (fact) => fact.object.type,
  object_text: (fact) => fact.object.text,
  object_start: (fact) => fact.object.start,
  object_end: (fact) => fact.object.end,
  evidence_start: (fact) => fact.evidence.start,
  evidence_end: (fact) => fact.evidence.end,
  method: (fact) => fact.source.method,
  question: (fact) => fact.source.question,
  id: (fact) => fact.id,
} satisfies Record<string, (fact: Fact) => Cell>;

/** Streams facts as text, one line or row at a time, each with its line end. */
export async function* formatFacts(
  facts: Iterable<Fact> | AsyncIterable<Fact>,
  format: FactFormat,
): AsyncGenerator<string> {
  if (format === 'jsonl') {
    for await (const fact of facts) yield `${JSON.stringify(fact)}\n`;
    return;
  }
  const separator = format === 'tsv' ? '\t' : ',';
  yield formatRow(Object.keys(FACT_COLUMNS), separator);
  for await (const fact of facts) {
    yield formatRow(
      Object.values(FACT_COLUMNS).map((cellOf) => cellOf(fact)),
      separator,
    );
  }
}
