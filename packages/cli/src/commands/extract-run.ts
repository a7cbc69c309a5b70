import type { Progress } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { loadDocuments } from '../document-options.js';
import { checkFactOutput } from '../fact-output.js';
import { counted } from '../progress.js';
import { lazyReader } from '../reader-options.js';
import { reportFacts } from '../report-facts.js';
import { loadSchema } from '../schema-options.js';
import { usesStore } from '../store-options.js';
import type { ExtractFlags } from './extract.js';

function describe({ facts = 0, documents = 0, words = 0 }: Partial<Progress> = {}): string {
  return `${counted(facts, 'fact')} from ${counted(documents, 'document')} (${counted(words, 'word')})`;
}

export async function runExtract(inputs: string[], flags: ExtractFlags): Promise<void> {
  const schema = await loadSchema(flags);
  const entities =
    flags.entities === undefined ? undefined : await (await import('@askfacts/formats')).readEntities(flags.entities);
  await checkFactOutput(flags);
  if (usesStore(flags)) return (await import('./extract-to-store.js')).extractToStore(inputs, schema, entities, flags);

  const reader = lazyReader(flags);
  await reportFacts<Progress>(schema, flags, describe, async function* (onProgress) {
    const extractor = await createExtractor(schema, { reader, entities, threshold: flags.threshold });
    yield* extractor.stream(loadDocuments(inputs, flags), { onProgress });
  }).finally(reader.close);
}
