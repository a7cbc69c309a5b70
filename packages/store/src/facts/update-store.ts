import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import {
  type Extractor,
  inBatches,
  type MarkedFact,
  parseSchema,
  type Schema,
  type SchemaInput,
  type SourcedDocument,
} from '@askfacts/core';
import { digest } from './digest.js';
import type { FactStore } from './fact-store.js';
import type { DocumentRecord, Reading } from './tables.js';
import { hashOf } from './write-document.js';

export interface UpdateProgress {
  /** Documents read for at least one relation. */
  readonly read: number;
  /** Documents whose facts were all in the store. */
  readonly unchanged: number;
  /** Documents taken out of the store. */
  readonly removed: number;
  readonly facts: number;
}

export interface UpdateOptions {
  readonly schema: SchemaInput;
  /** Makes an extractor for the relations that still have to be read. Not called if there are none. */
  readonly createExtractor: (schema: Schema) => Promise<Extractor>;
  /** Any JSON that names the model and the options. When it changes, everything is read again. */
  readonly fingerprint?: unknown;
  /** Names the set of subjects that the extractor asks about, if not all. Facts from different scopes add up. */
  readonly scope?: string;
  /** Removes every stored document that is not among those given. By default, only those gone from a file given. */
  readonly prune?: boolean;
  /** Asked at the end. If some input could not be read, answer false, and no document is removed. */
  readonly isInputComplete?: () => boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: UpdateProgress) => void;
}

/** Documents are read together, to fill the reader's batches, up to about this many characters. */
const BATCH_CHARACTERS = 20_000;
const MIN_DOCUMENT_WEIGHT = 300;

interface Plan {
  readonly document: SourcedDocument;
  readonly missing: readonly Reading[];
  readonly hasMoved: boolean;
}

async function planFor(store: FactStore, document: SourcedDocument, readings: readonly Reading[]): Promise<Plan> {
  const { id, source } = document;
  const record = await store.record(id);
  const isSameText = record?.hash === hashOf(document);
  if (!isSameText && source && belongsElsewhere(record, source)) {
    return planFor(store, { ...document, id: `${relative('.', source)}#${id}` }, readings);
  }
  const done = new Set(isSameText ? record.readings.map(({ fingerprint }) => fingerprint) : []);
  const missing = readings.filter(({ fingerprint }) => !done.has(fingerprint));
  return { document, missing, hasMoved: record?.source !== source };
}

/** Row 1 of one file must not replace row 1 of another. */
function belongsElsewhere(record: DocumentRecord | undefined, source: string): boolean {
  return record?.source !== undefined && record.source !== source && existsSync(record.source);
}

/**
 * Brings the store up to date with the documents, reading only new or changed documents and relations, and yields the
 * facts of them all. Each document is stored atomically, so a run that is killed goes on where it stopped.
 */
export async function* updateStore(
  store: FactStore,
  documents: Iterable<SourcedDocument> | AsyncIterable<SourcedDocument>,
  options: UpdateOptions,
): AsyncGenerator<MarkedFact> {
  const { scope = '', signal, onProgress } = options;
  const schema = parseSchema(options.schema);
  // `single` bears on merging alone.
  const readings = Object.entries(schema.relations).map(([relation, settings]) => ({
    relation,
    scope,
    fingerprint: digest([relation, scope, { ...settings, single: undefined }, options.fingerprint]),
  }));
  const extractors = new Map<string, Promise<Extractor>>();
  const progress = { read: 0, unchanged: 0, removed: 0, facts: 0 };
  const seen = { ids: new Set<string>(), sources: new Set<string | undefined>() };

  function extractorFor(missing: readonly Reading[]): Promise<Extractor> {
    const key = missing.map(({ fingerprint }) => fingerprint).join();
    const relations = Object.fromEntries(missing.map(({ relation }) => [relation, schema.relations[relation]!]));
    if (!extractors.has(key)) extractors.set(key, options.createExtractor({ relations }));
    return extractors.get(key)!;
  }

  async function bringUpToDate(given: SourcedDocument): Promise<MarkedFact[]> {
    const { document, missing, hasMoved } = await planFor(store, given, readings);
    const found = missing.length > 0 ? await (await extractorFor(missing)).extract(document, { signal }) : [];
    if (missing.length > 0 || hasMoved) await store.put(document, missing, found);
    const facts = await store.factsOf(document.id, readings);
    seen.ids.add(document.id);
    if (document.source) seen.sources.add(document.source);
    progress[missing.length > 0 ? 'read' : 'unchanged']++;
    progress.facts += facts.length;
    onProgress?.({ ...progress });
    return facts;
  }

  try {
    await store.putSchema(schema);
    const weigh = ({ text }: SourcedDocument): number => Math.max(text.length, MIN_DOCUMENT_WEIGHT);
    for await (const batch of inBatches(documents, BATCH_CHARACTERS, weigh)) {
      signal?.throwIfAborted();
      for (const result of await Promise.allSettled(batch.map(bringUpToDate))) {
        if (result.status === 'rejected') throw result.reason;
        yield* result.value;
      }
    }
    if (options.isInputComplete?.() === false) return;
    for await (const { id, source } of store.records()) {
      if (seen.ids.has(id) || !(options.prune || seen.sources.has(source))) continue;
      await store.remove(id);
      progress.removed++;
      onProgress?.({ ...progress });
    }
  } finally {
    await Promise.allSettled([...extractors.values()].map(async (extractor) => (await extractor).close()));
  }
}
