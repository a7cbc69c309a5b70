export { createReader, type ReaderOptions } from './create-reader.js';
export { DEFAULT_MODEL, type Calibration } from './model/known-models.js';
export type { Precision } from './model/model-files.js';
export type { ModelOptions, ModelProgress } from './model/model-options.js';
export { prepareModel } from './model/prepare-model.js';
export { readEnsemble, type EnsembleQuery } from './read-ensemble.js';
