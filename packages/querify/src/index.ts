export { forwardTemplates, instantiate, type InstantiateOptions } from './instantiate.js';
export { CATALOGUE, catalogueEntry, catalogueSchema, searchCatalogue } from './catalogue/catalogue.js';
export type { CatalogueEntry } from './catalogue/entry.js';
export {
  formatCollectionTasks,
  readCollectedTemplates,
  templateOf,
  type CollectedTemplates,
} from './collection-csv.js';
export { collectionTasks, type CollectionOptions, type CollectionTask } from './collection.js';
export { MIN_EXAMPLES, type PoolOptions, type SkippedRelation } from './example-pools.js';
export { formatVerificationTasks, readVerificationAnswers } from './verification-csv.js';
export { judgeTemplates, verificationTasks, verifyTemplates, type Check, type Verdict } from './verification.js';
export {
  suggestTemplates,
  type Suggestion,
  type Suggestions,
  type SuggestOptions,
  type SuggestRequest,
} from './suggest/suggest-templates.js';
