import { mkdir, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parsePaths, type RelationModel, serializeModel, trainRelations } from '@askfacts/brown-svm';
import { AskfactsError, type KnowledgeBase } from '@askfacts/core';
import { readText } from '@askfacts/io';
import {
  distantExamples,
  RECIPES,
  recordsForSlots,
  type Slot,
  type TaggedSentence,
  tagDocuments,
} from '@askfacts/slot-filling';
import { openCorpusIndex } from '@askfacts/store';
import { checkOutput, writeOutput } from '../output.js';
import { counted, statusLine } from '../progress.js';
import { hasSchema } from '../schema-options.js';
import { formatTable } from '../table.js';
import { factSources } from './dataset-sources.js';
import { loadSlots, modelPath } from './slot-options.js';
import type { TrainSvmFlags } from './train-svm.js';
import { inWorkFolder } from './work-folder.js';

async function loadFacts(facts: KnowledgeBase, files: readonly string[], slots: readonly Slot[]): Promise<void> {
  for (const file of files) {
    let used = 0;
    for (const records of await factSources({ facts: [file] }))
      await facts.add(recordsForSlots(records, slots, () => used++));
    if (used > 0) console.error(`${file}: ${counted(used, 'fact')} for these slots`);
    else
      throw new AskfactsError('INVALID_INPUT', `no fact here has a relation to train, such as ${slots[0]!.name}.`, {
        file,
      });
  }
}

function report({ classifiers }: RelationModel): string[] {
  const rows = [...classifiers].map(([slot, { positives, negatives, cost, developmentF1 }]) => ({
    slot,
    positives,
    negatives,
    cost,
    developmentF1,
  }));
  if (!process.stdout.isTTY) return rows.map((row) => `${JSON.stringify(row)}\n`);
  return [
    formatTable(rows, [
      ...(['slot', 'positives', 'negatives', 'cost'] as const).map((heading) => ({
        heading,
        cell: (row: (typeof rows)[number]) => row[heading],
      })),
      { heading: 'held-out F1', cell: ({ developmentF1 }) => developmentF1?.toFixed(2) ?? 'too few pairs' },
    ]),
  ];
}

export async function runTrainSvm(flags: TrainSvmFlags): Promise<void> {
  const { pmi, learner, maxPairs } = RECIPES[flags.recipe];
  const slots = await loadSlots(flags);
  const clusters =
    flags.clusters === undefined ? undefined : parsePaths(await readText(flags.clusters), flags.clusters);
  if (flags.out !== undefined) await checkOutput(flags.out, /(?!)/, flags.force);
  const index = await openCorpusIndex(flags.store, { create: false });
  const status = statusLine((text: string) => text);
  let passes = 0;
  async function* sentences(): AsyncGenerator<TaggedSentence> {
    const task = ++passes === 1 ? 'Finding pairs' : 'Gathering their sentences';
    let count = 0;
    for await (const sentence of tagDocuments(index.documents(), { wordLists: !hasSchema(flags) })) {
      if (++count % 1000 === 0) status.update(`${task}: ${counted(count, 'sentence')}`);
      yield sentence;
    }
  }

  let model: RelationModel;
  try {
    const options = {
      slots,
      maxPairs: flags.maxPairs ?? maxPairs,
      unrelated: flags.unrelated,
      corpus: pmi ? index : undefined,
    };
    const examples = await inWorkFolder(flags.store, async (_, facts) => {
      await loadFacts(facts, flags.facts ?? [], slots);
      return distantExamples(sentences, { ...options, facts });
    });
    model = await trainRelations(examples, {
      clusters,
      learner,
      onProgress: ({ relation }) => status.update(`Trained ${relation}`),
    });
  } finally {
    status.clear();
    await index.close();
  }
  const path = flags.out ?? modelPath(flags.store, flags.recipe);
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}.partial`;
  await writeFile(partial, serializeModel(model));
  await rename(partial, path);

  await writeOutput(report(model));
  const untrained = slots.map(({ name }) => name).filter((name) => !model.classifiers.has(name));
  if (untrained.length > 0) console.error(`Too few examples, so no classifier: ${untrained.join(', ')}`);
  console.error(`Saved ${counted(model.classifiers.size, 'classifier')} in ${path}`);
}
