import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { Report } from './report.js';

const RUN = '#2563eb';
const OTHER = '#b45309';
const MUTED = '#9ca3af';
const SHARE = { domain: [0, 1], grid: true, tickFormat: '%', ticks: 5 };

function draw(ariaLabel: string, x: string, y: string, marks: Plot.Markish[]): string {
  const { document } = parseHTML('<html></html>');
  return Plot.plot({
    document,
    ariaLabel,
    width: 340,
    height: 300,
    marginLeft: 44,
    marginBottom: 38,
    marginTop: 28,
    x: { ...SHARE, label: x },
    y: { ...SHARE, label: y },
    marks,
  }).outerHTML;
}

export interface Figure {
  readonly svg: string;
  readonly caption: string;
}

export function plotReport({ curve, best, baseline, calibration }: Report): Figure[] {
  const bests = best ? [best] : [];
  const baselineCurve = baseline?.curve ?? [];
  const lines = (axes: { x: string; y: string }): Plot.Markish[] => [
    Plot.line(baselineCurve, { ...axes, stroke: OTHER, strokeDasharray: '4 3' }),
    Plot.line(curve, { ...axes, stroke: RUN }),
    Plot.dot(bests, { ...axes, fill: RUN, r: 4 }),
  ];
  const diagonal = [0, 1].map((share) => [share, share]);
  const bins = { x: 'confidence', y: 'accuracy' };
  return [
    {
      svg: draw('Precision against recall', 'Recall', 'Precision', lines({ x: 'recall', y: 'precision' })),
      caption: `Precision and recall as the threshold falls. The dot has the best F1.${baseline ? ' The baseline is dashed.' : ''}`,
    },
    {
      svg: draw('F1 against threshold', 'Threshold', 'F1', lines({ x: 'threshold', y: 'f1' })),
      caption: 'F1 at each threshold. A run shows nothing below the least confidence that it kept.',
    },
    {
      svg: draw('Share right against confidence', 'Confidence', 'Share right', [
        Plot.line(diagonal, { stroke: MUTED, strokeWidth: 1 }),
        Plot.line(calibration.bins, { ...bins, stroke: RUN }),
        Plot.dot(calibration.bins, { ...bins, r: 'count', fill: RUN }),
      ]),
      caption: 'Below the diagonal, confidence is too high. A larger dot holds more output.',
    },
  ];
}
