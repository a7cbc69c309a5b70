import { CUES } from './breakdown.js';
import { ratio } from './counts.js';
import { MISTAKE_KINDS, type Mistake, type Report } from './report.js';

export interface ReportTable {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

const MEASURES = ['precision', 'recall', 'f1'] as const;
const MEASURE_HEADINGS = ['Precision', 'Recall', 'F1'];

const points = (fraction: number): string => (fraction * 100).toFixed(1);
const signed = (fraction: number): string => `${fraction > 0 ? '+' : ''}${points(fraction)}`;
const share = (part: number, whole: number): string => (whole === 0 ? '-' : `${points(ratio(part, whole))}%`);

function scoreTable(report: Report): ReportTable {
  const { intervals, best, baseline } = report;
  const row = (name: string, cell: (measure: (typeof MEASURES)[number]) => string): string[] => [
    name,
    ...MEASURES.map(cell),
  ];
  const rows = [
    row('This run', (measure) => points(report[measure])),
    row('95% interval', (measure) => intervals[measure].map(points).join(' to ')),
  ];
  // Rounded down, so that the threshold as shown keeps the output that stands exactly on it.
  if (best)
    rows.push(
      row(`Best threshold, ${Math.floor(best.threshold * 1e4 + 1e-6) / 1e4}`, (measure) => points(best[measure])),
    );
  if (baseline) {
    rows.push(
      row('Baseline', (measure) => points(baseline.score[measure])),
      row(`Difference (p = ${baseline.pValue.toFixed(3)})`, (measure) => signed(baseline.difference[measure])),
      row('95% interval of the difference', (measure) => baseline.intervals[measure].map(signed).join(' to ')),
    );
  }
  return { title: 'Score', headings: ['', ...MEASURE_HEADINGS], rows };
}

function otherMeasures({ calibration, squad }: Report): ReportTable {
  const rows = [
    ['Calibration error', points(calibration.error)],
    ['Brier score', calibration.brier.toFixed(3)],
  ];
  if (squad) rows.push(['SQuAD exact match', points(squad.exactMatch)], ['SQuAD F1', points(squad.f1)]);
  return { title: 'Other measures', headings: ['Measure', 'Value'], rows };
}

function breakdownTables({ breakdown }: Report): ReportTable[] {
  if (!breakdown) return [];
  const { negatives, cues, rows: analysed } = breakdown;
  const line = (name: string, { rows, right }: { rows: number; right: number }): string[] => [
    name,
    String(rows),
    share(right, rows),
  ];
  return [
    {
      title: `Kinds of row (${analysed} analysed)`,
      headings: ['Row', 'Rows', 'Right'],
      rows: [
        line('No answer, with a distractor of the right type', negatives.withDistractor),
        line('No answer, and no distractor', negatives.withoutDistractor),
        ...Object.entries(CUES).map(([cue, meaning]) => line(meaning, cues[cue as keyof typeof CUES])),
      ],
    },
  ];
}

/** A report's figures as text, in percentage points, for a page or a terminal. */
export function reportTables(report: Report): ReportTable[] {
  const tables = [
    scoreTable(report),
    otherMeasures(report),
    {
      title: 'Relations',
      headings: ['Relation', 'Gold', 'Given', 'Right', ...MEASURE_HEADINGS],
      rows: report.relations.map((row) => [
        row.relation,
        ...[row.gold, row.predicted, row.right].map(String),
        ...MEASURES.map((measure) => points(row[measure])),
      ]),
    },
    {
      title: 'Kinds of mistake',
      headings: ['Kind', 'Count'],
      rows: Object.entries(report.mistakeCounts)
        .sort(([, a], [, b]) => b - a)
        .map(([kind, count]) => [`${kind}: ${MISTAKE_KINDS[kind as Mistake['kind']]}`, String(count)]),
    },
    ...breakdownTables(report),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
