import { mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parsePaths, type RelationModel, serializeModel, trainRelations } from '@askfacts/brown-svm';
import type { KnowledgeBase } from '@askfacts/core';
import { readText } from '@askfacts/io';
import { distantExamples, RECIPES, type TaggedSentence, tagDocuments } from '@askfacts/slot-filling';
import { openCorpusIndex, openKnowledgeBase } from '@askfacts/store';
import { checkOutput, writeOutput } from '../output.js';
import { counted, statusLine } from '../progress.js';
import { hasSchema } from '../schema-options.js';
import { formatTable } from '../table.js';
import { factSources } from './dataset-sources.js';
import { loadSlots, modelPath } from './slot-options.js';
import type { TrainSvmFlags } from './train-svm.js';

/** On disk, since a dump does not fit in memory. */
async function withFacts<Result>(
  files: readonly string[],
  use: (facts: KnowledgeBase) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'askfacts-svm-'));
  const facts = await openKnowledgeBase(folder);
  try {
    for (const records of await factSources({ facts: [...files] })) await facts.add(records);
    return await use(facts);
  } finally {
    await facts.close();
    await rm(folder, { recursive: true });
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
    const examples = await withFacts(flags.facts ?? [], (facts) => distantExamples(sentences, { ...options, facts }));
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
