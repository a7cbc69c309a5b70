export { type FactStore, type FactStoreOptions, openFactStore } from './fact-store.js';
export type { FactCondition, FactFilter } from './query-facts.js';
export type { DocumentRecord, Reading } from './tables.js';
export * from './update-store.js';
