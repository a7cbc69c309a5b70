import type { Signals } from './signals.js';

export const SIGNAL_WEIGHTS: Partial<Signals> = {
  constant: -1.5,
  answer: 0.7,
  back: 0.5,
  otherAnchorStronger: -1,
  reverseStronger: -1,
  anchorType: 0.7,
  valueType: 0.7,
  anyCue: 1,
  distance: -0.3,
};
