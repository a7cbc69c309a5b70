export * from './open-database.js';
export * from './facts/index.js';
export * from './knowledge-base/open-knowledge-base.js';
export * from './corpus/corpus-index.js';
export * from './links/link-store.js';
