import { scoreOf, type Score } from './counts.js';

/** What changes in a run's counts once the threshold falls to `confidence`. */
export interface Step {
  readonly confidence: number;
  readonly right: number;
  readonly predicted: number;
}

export interface CurvePoint extends Score {
  /** The paper's p_min: what has at least this confidence is kept. */
  readonly threshold: number;
}

/** The score at each distinct confidence, highest first (Levy et al., figure 4). `gold` is the number of things to find. */
export function precisionRecallCurve(steps: readonly Step[], gold: number): CurvePoint[] {
  const sorted = steps.toSorted((a, b) => b.confidence - a.confidence);
  const total = { right: 0, predicted: 0, gold };
  const points: CurvePoint[] = [];
  for (const [index, { confidence, right, predicted }] of sorted.entries()) {
    total.right += right;
    total.predicted += predicted;
    if (sorted[index + 1]?.confidence !== confidence) points.push({ threshold: confidence, ...scoreOf(total) });
  }
  return points;
}

/** Of thresholds with equal F1, the highest. */
export function bestPoint(curve: readonly CurvePoint[]): CurvePoint | undefined {
  return curve.reduce((best, point) => (point.f1 > best!.f1 ? point : best), curve[0]);
}

/** About `size` evenly spaced points, with both ends and the best. */
export function thinCurve(curve: readonly CurvePoint[], size: number): CurvePoint[] {
  const stride = Math.ceil(curve.length / size);
  const best = bestPoint(curve);
  return curve.filter((point, index) => index % stride === 0 || index === curve.length - 1 || point === best);
}
