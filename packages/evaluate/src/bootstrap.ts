import { seededRandom } from '@askfacts/core';
import { randomBinomial } from 'd3-random';
import { scoreOf, sumCounts, type Counts, type Score } from './counts.js';

export interface BootstrapOptions {
  /** Default 2,000. */
  readonly resamples?: number;
  readonly seed?: number;
}

/** The 95% percentile interval of each score. */
export type Intervals = Readonly<Record<keyof Score, readonly [low: number, high: number]>>;

export interface Comparison {
  /** The run's score less the baseline's. */
  readonly difference: Score;
  readonly intervals: Intervals;
  /** Two-sided: how often a resample's difference in F1 lies on the other side of zero, or on it. */
  readonly pValue: number;
}

/**
 * Resamples units with replacement and gives the score of each run in each resample. Most units have the same few
 * counts, so one binomial draw for each kind replaces one draw for each unit.
 */
function resample(units: readonly (readonly Counts[])[], { resamples = 2000, seed = 0 }: BootstrapOptions): Score[][] {
  const kinds = new Map<string, { runs: readonly Counts[]; size: number }>();
  for (const runs of units) {
    const key = runs.map(({ right, predicted, gold }) => `${right} ${predicted} ${gold}`).join();
    kinds.set(key, { runs, size: (kinds.get(key)?.size ?? 0) + 1 });
  }
  const ordered = [...kinds.keys()].sort().map((key) => kinds.get(key)!);
  const binomial = randomBinomial.source(seededRandom(seed));
  return Array.from({ length: resamples }, () => {
    let [draws, rest] = [units.length, units.length];
    const totals = (units[0] ?? []).map(() => ({ right: 0, predicted: 0, gold: 0 }));
    for (const { runs, size } of ordered) {
      const times = draws === 0 ? 0 : binomial(draws, size / rest)();
      draws -= times;
      rest -= size;
      for (const [run, total] of totals.entries()) {
        total.right += times * runs[run]!.right;
        total.predicted += times * runs[run]!.predicted;
        total.gold += times * runs[run]!.gold;
      }
    }
    return totals.map(scoreOf);
  });
}

const NOTHING: Counts = { right: 0, predicted: 0, gold: 0 };
const ZERO = scoreOf(NOTHING);

function intervalsOf(scores: readonly Score[]): Intervals {
  const interval = (measure: keyof Score): [number, number] => {
    const values = Float64Array.from(scores, (score) => score[measure]).sort();
    const tail = Math.floor(values.length * 0.025);
    return [values[tail]!, values[values.length - 1 - tail]!];
  };
  return { precision: interval('precision'), recall: interval('recall'), f1: interval('f1') };
}

function less(a: Score, b: Score): Score {
  return { precision: a.precision - b.precision, recall: a.recall - b.recall, f1: a.f1 - b.f1 };
}

/** Intervals from the counts of units that err independently, such as rows. */
export function bootstrapIntervals(units: Iterable<Counts>, options: BootstrapOptions = {}): Intervals {
  const single = Array.from(units, (unit) => [unit]);
  return intervalsOf(resample(single, options).map(([score = ZERO]) => score));
}

/** The paired bootstrap: both runs are scored on the same resamples. A unit that one run lacks counts as empty there. */
export function compareRuns<Key>(
  run: ReadonlyMap<Key, Counts>,
  baseline: ReadonlyMap<Key, Counts>,
  options: BootstrapOptions = {},
): Comparison {
  const keys = new Set([...run.keys(), ...baseline.keys()]);
  const pairs = Array.from(keys, (key) => [run.get(key) ?? NOTHING, baseline.get(key) ?? NOTHING]);
  const differences = resample(pairs, options).map(([a = ZERO, b = ZERO]) => less(a, b));
  const rarerSide = Math.min(...[1, -1].map((sign) => differences.filter(({ f1 }) => sign * f1 >= 0).length));
  return {
    difference: less(scoreOf(sumCounts(run.values())), scoreOf(sumCounts(baseline.values()))),
    intervals: intervalsOf(differences),
    pValue: Math.min(1, (2 * (rarerSide + 1)) / (differences.length + 1)),
  };
}
