import type { Fact } from '@askfacts/core';
import { fitWidths, formatTableHead, formatTableRow } from './table.js';

const HEADINGS = ['subject', 'relation', 'object', 'conf', 'evidence'];

/** Facts as a table that starts at once, and so has widths that do not depend on what is to come. */
export async function* factTable(
  facts: Iterable<Fact> | AsyncIterable<Fact>,
  relations: readonly string[] = [],
): AsyncGenerator<string> {
  const relationWidth = relations.length > 0 ? Math.max(8, ...relations.map((name) => name.length)) : 20;
  const widths = fitWidths([20, relationWidth, 20, 4, 100]);
  let head = formatTableHead(HEADINGS, widths);
  let shownEvidence = '';
  for await (const { subject, relation, object, confidence, evidence, document } of facts) {
    const source = `${evidence.text} [${document}${evidence.page ? `, page ${evidence.page}` : ''}]`;
    yield (
      head +
      formatTableRow(
        [subject.value, relation, object.value, confidence.toFixed(2), source === shownEvidence ? '(same)' : source],
        widths,
      )
    );
    [head, shownEvidence] = ['', source];
  }
}
