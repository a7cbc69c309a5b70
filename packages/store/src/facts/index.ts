export { type FactStore, type FactStoreOptions, openFactStore } from './fact-store.js';
export type { FactCondition, FactFilter } from './query-facts.js';
export type { DocumentRecord, Reading, Table } from './tables.js';
export * from './update-store.js';
export { mergeFacts } from './merge-facts.js';
export { argumentKey, nameKey } from './name-key.js';
export { withMark } from './query-facts.js';
export { resolveEntities } from './resolve-entities.js';
