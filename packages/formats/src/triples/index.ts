export * from './read-rdf.js';
export { readTripleLines, readTripleTable } from './read-triple-table.js';
export * from './read-wiki-reading.js';
