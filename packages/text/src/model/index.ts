// What training and benchmarks share with the tagger. Not needed to use the package.
export { analyzeWith } from '../analyze.js';
export { typeOfNoun } from '../mentions/nouns.js';
export * from '../tagging/decode-labels.js';
export { BASIC_LABEL_FEATURES, mayBeInName } from '../tagging/label-features.js';
export * from '../tagging/parts-of-speech.js';
export * from '../tagging/tagger.js';
export * from '../tagging/type-features.js';
export * from './hash.js';
export * from './lexicon.js';
export * from './lookup-table.js';
export * from './model-file.js';
export * from './weights.js';
