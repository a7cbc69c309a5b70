export { NEGATIVE_KINDS, type NegativeKind } from './kinds.js';
export * from './sample-negatives.js';
