import type { Verdict } from '@askfacts/querify';
import type { Column } from '../table.js';

export const VERDICT_COLUMNS: readonly Column<Verdict>[] = [
  { heading: 'relation', cell: ({ relation }) => relation },
  { heading: 'question', cell: ({ template }) => template },
  { heading: 'right', cell: ({ right, asked }) => `${right} of ${asked}` },
  { heading: 'token F1', cell: ({ tokenF1 }) => tokenF1.toFixed(2) },
  { heading: 'passed', cell: ({ passed }) => (passed ? 'yes' : 'no') },
];
