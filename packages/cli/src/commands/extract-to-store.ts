import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { AskfactsError, started, type Entity, type Schema } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { prepareModel } from '@askfacts/reader';
import { type FactCondition, type FactStore, openFactStore, type UpdateProgress, updateStore } from '@askfacts/store';
import { loadDocuments } from '../document-options.js';
import { counted, modelProgress } from '../progress.js';
import { lazyReader, type ReaderFlags } from '../reader-options.js';
import { reportFacts } from '../report-facts.js';
import type { ExtractFlags } from './extract.js';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

function describe({ facts = 0, read = 0, unchanged = 0, removed = 0 }: Partial<UpdateProgress> = {}): string {
  return `${counted(facts, 'fact')} from ${counted(read + unchanged, 'document')} (${read} read, ${unchanged} unchanged, ${removed} removed)`;
}

/** The name of a model's cache folder gives its revision, its precision and, for a local one, the state of its files. */
async function modelIdentity({ model, precision }: ReaderFlags): Promise<string> {
  const progress = modelProgress();
  return basename(await prepareModel({ model, precision, onProgress: progress.update }).finally(progress.clear));
}

async function knownSubjects(store: FactStore, conditions: readonly FactCondition[]): Promise<Entity[]> {
  const subjects = await store.subjectsWhere(conditions);
  if (subjects.length === 0) {
    const message = `No subject in the store meets --subjects-where. See its values with: askfacts query --relation ${conditions[0]!.relation}`;
    throw new AskfactsError('NOT_FOUND', message);
  }
  console.error(`Asking about ${counted(subjects.length, 'subject')}.`);
  return subjects;
}

export async function extractToStore(
  inputs: string[],
  schema: Schema,
  listed: Entity[] | undefined,
  flags: ExtractFlags & { store: string },
): Promise<void> {
  const { subjectsWhere, threshold, prune } = flags;
  // A missing input is told before a store is made or a model fetched.
  const documents = await started(loadDocuments(inputs, flags));
  const store = await openFactStore(flags.store, { create: !subjectsWhere });
  const reader = lazyReader(flags);
  await reportFacts<UpdateProgress>(schema, flags, describe, async function* (onProgress) {
    const entities = subjectsWhere ? await knownSubjects(store, subjectsWhere) : listed;
    const options = { entities, threshold };
    yield* updateStore(store, documents, {
      schema,
      createExtractor: (missing) => createExtractor(missing, { reader, ...options }),
      fingerprint: [version, await modelIdentity(flags), options],
      scope: subjectsWhere && JSON.stringify(subjectsWhere),
      prune,
      // `loadDocuments` sets the exit code when it cannot read something.
      isInputComplete: () => !process.exitCode,
      onProgress,
    });
  }).finally(() => Promise.all([reader.close(), store.close()]));
}
