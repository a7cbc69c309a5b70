export { NEGATIVE_KINDS, type NegativeKind } from './candidates.js';
export * from './sample-negatives.js';
