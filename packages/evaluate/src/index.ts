export { matchesAnswers } from '@askfacts/core';
export {
  bootstrapIntervals,
  compareRuns,
  type BootstrapOptions,
  type Comparison,
  type Intervals,
} from './bootstrap.js';
export type { Breakdown, Cue } from './breakdown.js';
export { measureCalibration, type Calibration, type CalibrationBin, type Claim } from './calibration.js';
export { scoreOf, type Counts, type Score } from './counts.js';
export { precisionRecallCurve, type CurvePoint, type Step } from './curve.js';
export { evaluateAnswers, type AnswerOptions, type AnswerRun } from './evaluate-answers.js';
export { evaluateFacts, type FactOptions } from './evaluate-facts.js';
export { findLeaks, type Leak } from './find-leaks.js';
export type { GoldFact } from './gold-index.js';
export { renderReport, type RenderOptions } from './render-report.js';
export { reportTables, type ReportTable } from './report-tables.js';
export type { EvaluateOptions, Mistake, Report } from './report.js';
export { scoreSquad, type SquadScore } from './score-squad.js';
export { scoreZsre, type AnswerPair } from './score-zsre.js';
export { PAPER_SAMPLE_SIZES, splitExamples, type Split, type SplitOptions } from './split-examples.js';
export {
  PARTS,
  perPart,
  SPLIT_KINDS,
  splitKey,
  type Part,
  type PerPart,
  type SplitKind,
  type Splittable,
} from './split-parts.js';
