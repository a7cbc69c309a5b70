export * from './open-database.js';
export * from './facts/index.js';
