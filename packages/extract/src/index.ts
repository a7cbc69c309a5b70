export type { Document, Entity, Extractor, Fact, SchemaInput } from '@askfacts/core';
export { createExtractor, DEFAULT_THRESHOLD, type ExtractorOptions } from './create-extractor.js';
