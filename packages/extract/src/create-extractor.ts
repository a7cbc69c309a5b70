import {
  AskfactsError,
  collect,
  parseSchema,
  type Document,
  type Entity,
  type Extractor,
  type Fact,
  type Reader,
  type SchemaInput,
} from '@askfacts/core';
import { createReader, type ReaderOptions } from '@askfacts/reader';
import { createEntityMatcher } from '@askfacts/text';
import { plansOf } from './plan.js';
import { streamFacts, type Pipeline } from './stream-facts.js';

/** Near the best F1 on the calibration data. */
export const DEFAULT_THRESHOLD = 0.3;

export interface ExtractorOptions extends ReaderOptions {
  /** A reader to use instead of opening one. It stays the caller's to close. */
  readonly reader?: Reader;
  /** The least confidence of a fact, for relations that set none of their own. */
  readonly threshold?: number;
  /** If given, only these are asked about. */
  readonly entities?: Iterable<Entity>;
}

function asDocument(document: string | Document): Document {
  if (typeof document === 'string') return { id: 'text', text: document };
  if (typeof document?.text === 'string' && typeof document.id === 'string') return document;
  throw new AskfactsError(
    'INVALID_INPUT',
    'A document must be a string, or an object whose "id" and "text" are strings.',
  );
}

async function* checked(documents: Iterable<Document> | AsyncIterable<Document>): AsyncGenerator<Document> {
  for await (const document of documents) yield asDocument(document);
}

/** Makes an extractor for the relations of a schema. The default model is fetched on first use. */
export async function createExtractor<RelationName extends string>(
  schema: SchemaInput<RelationName>,
  options: ExtractorOptions = {},
): Promise<Extractor<RelationName>> {
  const { threshold = DEFAULT_THRESHOLD } = options;
  if (!(threshold >= 0 && threshold <= 1))
    throw new AskfactsError('INVALID_OPTION', 'The threshold must be a number from 0 to 1.');
  const pipeline: Pipeline = {
    plans: plansOf(parseSchema(schema)),
    entities: options.entities && createEntityMatcher(options.entities),
    threshold,
    reader: options.reader ?? (await createReader(options)),
  };
  const stream: Extractor<RelationName>['stream'] = (documents, extractOptions) =>
    streamFacts(checked(documents), pipeline, extractOptions) as AsyncIterable<Fact<RelationName>>;
  return {
    stream,
    extract: async (document, extractOptions) => collect(stream([asDocument(document)], extractOptions)),
    close: async () => (options.reader ? undefined : pipeline.reader.close()),
  };
}
