import type { Fact, Progress } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { loadDocuments } from '../document-options.js';
import { checkFactOutput, writeFacts } from '../fact-output.js';
import { counted, statusLine } from '../progress.js';
import { lazyReader } from '../reader-options.js';
import { loadSchema } from '../schema-options.js';
import { usesStore } from '../store-options.js';
import type { ExtractFlags } from './extract.js';

function describe({ facts, documents, words }: Progress): string {
  const seconds = performance.now() / 1000;
  return `${counted(facts, 'fact')} from ${counted(documents, 'document')} (${counted(words, 'word')}) in ${seconds.toFixed(1)} s`;
}

export async function runExtract(inputs: string[], flags: ExtractFlags): Promise<void> {
  const schema = await loadSchema(flags);
  const entities =
    flags.entities === undefined ? undefined : await (await import('@askfacts/formats')).readEntities(flags.entities);
  await checkFactOutput(flags);
  if (usesStore(flags)) return (await import('./extract-to-store.js')).extractToStore(inputs, schema, entities, flags);

  const reader = lazyReader(flags);
  const status = statusLine(describe);
  let reached: Progress = { documents: 0, sentences: 0, words: 0, facts: 0 };
  const onProgress = (progress: Progress): void => status.update((reached = progress));
  async function* found(): AsyncGenerator<Fact> {
    const extractor = await createExtractor(schema, { reader, entities, threshold: flags.threshold });
    for await (const fact of extractor.stream(loadDocuments(inputs, flags), { onProgress })) {
      status.clear();
      yield fact;
    }
  }

  try {
    await writeFacts(found(), flags, Object.keys(schema.relations));
  } finally {
    status.clear();
    await reader.close();
  }
  console.error(describe(reached));
}
