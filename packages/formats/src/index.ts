export * from './examples.js';
export * from './format-facts.js';
export * from './read-entities.js';
export * from './read-facts.js';
export * from './schema-file.js';
export * from './tac/index.js';
export * from './export/export-facts.js';
