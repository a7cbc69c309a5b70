import type { Span } from '@askfacts/core';
import {
  bootstrapIntervals,
  compareRuns,
  type BootstrapOptions,
  type Comparison,
  type Intervals,
} from './bootstrap.js';
import type { Breakdown } from './breakdown.js';
import { measureCalibration, type Calibration, type Claim } from './calibration.js';
import { scoreOf, sumCounts, type Counts, type Score } from './counts.js';
import { bestPoint, precisionRecallCurve, thinCurve, type CurvePoint, type Step } from './curve.js';
import type { SquadScore } from './score-squad.js';

export const MISTAKE_KINDS = {
  spurious: 'the gold data has nothing like it',
  span: 'more or fewer words than the gold value',
  wrong: 'another answer than the gold one',
  reversed: 'a gold fact with subject and object swapped',
  relation: 'a gold pair under another relation',
  missed: 'in the gold data and not in the run',
} as const;

export interface Mistake {
  readonly kind: keyof typeof MISTAKE_KINDS;
  readonly relation: string;
  readonly subject: string;
  readonly predicted: readonly string[];
  readonly gold: readonly string[];
  readonly confidence?: number;
  readonly question?: string;
  readonly document?: string;
  /** The sentence or evidence, and where in it the run found its answer. */
  readonly context?: string;
  readonly marks?: readonly Pick<Span, 'start' | 'end'>[];
}

/** A run once each of its outputs has been held against the gold data. */
export interface JudgedRun {
  /** What the bootstrap resamples. Two runs on the same gold data use the same keys. */
  readonly units: Map<string | number, Counts>;
  readonly relations: Map<string, Counts>;
  readonly steps: Step[];
  readonly claims: Claim[];
  readonly mistakes: Mistake[];
}

export interface EvaluateOptions extends BootstrapOptions {
  /** Output below this confidence is left out of everything but the curve. Default 0. */
  readonly threshold?: number;
}

/** Plain data, fit for `JSON.stringify`. Scores are fractions from 0 to 1. */
export interface Report extends Score {
  readonly version: 1;
  readonly kind: 'answers' | 'facts';
  readonly counts: Counts;
  readonly intervals: Intervals;
  /** How this run was scored, and what a reader of the figures should know. */
  readonly notes: readonly string[];
  readonly relations: readonly (Score & Counts & { readonly relation: string })[];
  readonly curve: readonly CurvePoint[];
  readonly best?: CurvePoint;
  readonly calibration: Calibration;
  readonly baseline?: Comparison & { readonly score: Score; readonly curve: readonly CurvePoint[] };
  /** For answers only. */
  readonly squad?: SquadScore;
  readonly breakdown?: Breakdown;
  readonly mistakeCounts: Partial<Record<Mistake['kind'], number>>;
  /** The most confident first. */
  readonly mistakes: readonly Mistake[];
}

const CURVE_POINTS = 200;

export function emptyRun(): JudgedRun {
  return { units: new Map(), relations: new Map(), steps: [], claims: [], mistakes: [] };
}

export function addCounts(run: JudgedRun, unit: string | number, relation: string, counts: Counts): void {
  const plus = (earlier?: Counts): Counts => (earlier ? sumCounts([earlier, counts]) : counts);
  run.units.set(unit, plus(run.units.get(unit)));
  run.relations.set(relation, plus(run.relations.get(relation)));
}

export function reportOn(
  kind: Report['kind'],
  run: JudgedRun,
  baseline: JudgedRun | undefined,
  notes: readonly string[],
  options: EvaluateOptions,
): Report {
  const counts = sumCounts(run.relations.values());
  const curve = precisionRecallCurve(run.steps, counts.gold);
  const mistakeCounts: Report['mistakeCounts'] = {};
  for (const { kind } of run.mistakes) mistakeCounts[kind] = (mistakeCounts[kind] ?? 0) + 1;
  return {
    version: 1,
    kind,
    ...scoreOf(counts),
    counts,
    intervals: bootstrapIntervals(run.units.values(), options),
    notes: options.threshold
      ? [...notes, `Only output with a confidence of ${options.threshold} or more counts.`]
      : notes,
    relations: [...run.relations]
      .map(([relation, own]) => ({ relation, ...scoreOf(own), ...own }))
      .sort((a, b) => a.relation.localeCompare(b.relation, 'en')),
    curve: thinCurve(curve, CURVE_POINTS),
    best: bestPoint(curve),
    calibration: measureCalibration(run.claims),
    baseline: baseline && {
      score: scoreOf(sumCounts(baseline.relations.values())),
      ...compareRuns(run.units, baseline.units, options),
      curve: thinCurve(precisionRecallCurve(baseline.steps, counts.gold), CURVE_POINTS),
    },
    mistakeCounts,
    mistakes: run.mistakes.toSorted((a, b) => (b.confidence ?? 0) - (a.confidence ?? 0)),
  };
}
