export type { Article, Redirect, WikiLink } from './article.js';
export * from './dump-kind.js';
export type { DumpOptions } from './dump-lines.js';
export * from './read-wiki-extractor.js';
export * from './read-wikidata-dump.js';
export * from './read-wikipedia-dump.js';
