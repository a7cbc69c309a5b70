import type { Mistake } from '@askfacts/evaluate';
import { formatTable } from './table.js';

const MOST_SHOWN = 10;

/** The first few wrong outputs and the first few missed ones: what someone who is rewording a question needs to see. */
export function mistakeTable(mistakes: readonly Mistake[]): string {
  const shown = [
    ...mistakes.filter(({ kind }) => kind !== 'missed').slice(0, MOST_SHOWN),
    ...mistakes.filter(({ kind }) => kind === 'missed').slice(0, MOST_SHOWN),
  ];
  if (shown.length === 0) return '';
  const table = formatTable(shown, [
    { heading: 'Mistake', cell: ({ kind }) => kind },
    { heading: 'Subject', cell: ({ subject }) => subject },
    { heading: 'Relation', cell: ({ relation }) => relation },
    { heading: 'Given', cell: ({ predicted }) => predicted.join('; ') },
    { heading: 'Gold', cell: ({ gold }) => gold.join('; ') },
    { heading: 'Conf', cell: ({ confidence }) => confidence?.toFixed(2) ?? '' },
  ]);
  const rest = mistakes.length - shown.length;
  return rest > 0 ? `${table}And ${rest.toLocaleString('en')} more: --report report.json lists them all.\n` : table;
}
