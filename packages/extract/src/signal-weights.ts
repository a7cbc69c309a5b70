import type { Signals } from './signals.js';

/** Log-odds for each unit of a signal. Written by tools/calibration/calibrate-extractor.ts. */
export const SIGNAL_WEIGHTS: Signals = {
  constant: -1.062,
  answer: 1.178,
  sureAnswer: 0.814,
  back: 0.162,
  backElsewhere: -0.233,
  reverseStronger: -1.235,
  claimants: -1.177,
  anchorType: 0.932,
  valueType: 1.039,
  unexpectedType: -3.005,
  cueShare: 0.514,
  cueNear: 0.92,
  anchorOpens: 0.795,
  anchorOwnsPerson: -1.866,
  anchorTerm: -1.037,
  anchorCommonNoun: -1.302,
  termAmongNames: -1.149,
  termForName: -0.183,
  valuePronoun: -0.87,
  outsideAnswer: -0.673,
  answerSurplus: -0.334,
};
