export * from './clustering/cluster-words.js';
export * from './clustering/paths.js';
export * from './features/create-featurizer.js';
export { DIMENSIONS } from './features/feature-hash.js';
export * from './features/pair-vector.js';
export * from './svm/model-file.js';
export * from './svm/relation-model.js';
export * from './svm/train-linear.js';
export * from './svm/train-relations.js';
