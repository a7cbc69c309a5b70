export { CATALOGUE, catalogueEntry, catalogueSchema, searchCatalogue } from './catalogue/catalogue.js';
export type { CatalogueEntry } from './catalogue/entry.js';
export { collectedTemplates, templateOf, type CollectedTemplates } from './collected-templates.js';
export { collectionTasks, type CollectionOptions } from './collection.js';
export { MIN_EXAMPLES, type PoolOptions, type SkippedRelation } from './example-pools.js';
export { forwardTemplates, instantiate, type InstantiateOptions } from './instantiate.js';
export {
  suggestTemplates,
  type Suggestion,
  type Suggestions,
  type SuggestOptions,
  type SuggestRequest,
} from './suggest/suggest-templates.js';
export {
  judgeGivenAnswers,
  judgeTemplates,
  verificationTasks,
  verifyTemplates,
  type Check,
  type Verdict,
} from './verification.js';
