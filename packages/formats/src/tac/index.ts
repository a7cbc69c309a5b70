export * from './read-tac-key.js';
export * from './read-tac-queries.js';
export * from './tac-responses.js';
