export * from './format-row.js';
export * from './input.js';
export * from './limits.js';
export * from './read-bytes.js';
export * from './read-json-lines.js';
export * from './read-lines.js';
export * from './read-table.js';
export * from './read-text.js';
