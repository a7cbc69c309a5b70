export * from './documents-from-bytes.js';
export * from './read-documents.js';
