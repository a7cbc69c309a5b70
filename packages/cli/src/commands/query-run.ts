import type { MergedFact } from '@askfacts/core';
import { exportFacts } from '@askfacts/formats';
import { writeOutput } from '../output.js';
import { counted } from '../progress.js';
import { withStoredFacts } from '../stored-facts.js';
import { fitWidths, formatTableHead, formatTableRow } from '../table.js';
import type { QueryFlags } from './query.js';

const HEADINGS = ['subject', 'relation', 'object', 'conf', 'evidence'];

async function* table(facts: AsyncIterable<MergedFact>): AsyncGenerator<string> {
  const widths = fitWidths([20, 16, 24, 5, 100]);
  let head = formatTableHead(HEADINGS, widths);
  for await (const { subject, relation, object, confidence, conflicts, mark, evidence } of facts) {
    const best = evidence[0]!;
    const value = conflicts.length > 0 ? `${object.name} (conflicts with ${conflicts.join('; ')})` : object.name;
    const page = best.evidence.page ? `, page ${best.evidence.page}` : '';
    const more = evidence.length > 1 ? ` and ${counted(evidence.length - 1, 'other place')}` : '';
    const source = `${best.evidence.text} [${best.document}${page}${more}]`;
    yield head + formatTableRow([subject.name, relation, value, mark ?? confidence.toFixed(2), source], widths);
    head = '';
  }
}

export function runQuery(flags: QueryFlags): Promise<void> {
  const { format = process.stdout.isTTY ? 'table' : 'jsonl' } = flags;
  return withStoredFacts(flags, (facts) =>
    writeOutput(format === 'table' ? table(facts()) : exportFacts(facts(), format)),
  );
}
