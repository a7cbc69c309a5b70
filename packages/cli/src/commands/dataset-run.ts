import { appendFile, mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { type Aligner, createAligner } from '@askfacts/align';
import {
  AskfactsError,
  type Document,
  inBatches,
  type KnowledgeBase,
  type Schema,
  type SlotExample,
} from '@askfacts/core';
import { type Part, PARTS, splitExamples } from '@askfacts/evaluate';
import { formatExample } from '@askfacts/formats';
import { createNegativeSampler } from '@askfacts/negatives';
import { checkOutput } from '../output.js';
import { counted, statusLine } from '../progress.js';
import { hasSchema, loadSchema } from '../schema-options.js';
import { RelationMatcher } from './dataset-relations.js';
import { describeUnmatched, listed, printReport, Tally } from './dataset-report.js';
import { documentSources, factSources } from './dataset-sources.js';
import { createSplitter } from './dataset-split.js';
import type { DatasetFlags } from './dataset.js';
import { inWorkFolder } from './work-folder.js';

const ZSRE_ROW = /^[^\t\n]+\t[^\t\n]*XXX[^\t\n]*\t/;
const EXAMPLES_PER_BATCH = 20_000;
const ROWS_PER_WRITE = 2000;

const fileOf = (part: Part, folder: string): string => join(folder, `${part}.tsv`);

async function loadFacts(
  facts: KnowledgeBase,
  sources: Awaited<ReturnType<typeof factSources>>,
  flags: DatasetFlags,
  given?: Schema,
): Promise<RelationMatcher> {
  const relations = new RelationMatcher(given);
  for (const records of sources) await facts.add(relations.renamed(records));
  const matched = Object.keys(relations.schema().relations);
  const factless = Object.keys(given?.relations ?? {}).filter((name) => !matched.includes(name));
  if (relations.unmatched.size > 0)
    console.error(describeUnmatched(relations.unmatched, given ? 'schema' : 'catalogue'));
  if (factless.length > 0) console.error(`There are no facts for ${listed(factless)}.`);
  if (matched.length > 0) return relations;
  const message =
    relations.unmatched.size > 0
      ? 'no fact has a relation with questions. Give a --schema that names its relations as the facts do.'
      : 'there are no facts in it.';
  throw new AskfactsError('INVALID_INPUT', message, { file: flags.facts.join(', ') });
}

/** A document's examples stay in one batch, so that its entity's negatives can be drawn from all of them. */
async function* alignedBatches(
  aligner: Aligner,
  documents: AsyncIterable<Document>,
  size: number,
): AsyncGenerator<SlotExample[]> {
  const status = statusLine((count: number) => `Read ${counted(count, 'document')}`);
  let batch: SlotExample[] = [];
  let count = 0;
  try {
    for await (const document of documents) {
      for (const example of await aligner.align(document)) batch.push(example);
      status.update(++count);
      if (batch.length < size) continue;
      yield batch;
      batch = [];
    }
  } finally {
    status.clear();
  }
  if (batch.length > 0) yield batch;
}

export async function runDataset(flags: DatasetFlags): Promise<void> {
  const { out, negatives: kinds, ratio, seed, pronouns } = flags;
  const given = hasSchema(flags) ? await loadSchema(flags) : undefined;
  // A wrong fold, like a missing file, is better told now than after an hour of loading.
  splitExamples([], { fold: flags.fold });
  const [records, documents] = [await factSources(flags), await documentSources(flags)];
  await mkdir(out, { recursive: true });
  for (const part of PARTS) await checkOutput(fileOf(part, out), ZSRE_ROW, flags.force);

  await inWorkFolder(out, async (folder, facts) => {
    const relations = await loadFacts(facts, records, flags, given);
    const aligner = await createAligner(facts, {
      sentences: flags.allSentences ? 'all' : 'first',
      documents: flags.anyDocument ? 'any' : 'own',
      pronouns,
    });
    const sampleNegatives = await createNegativeSampler({
      facts,
      symmetric: relations.symmetric(),
      kinds,
      ratio,
      seed,
    });
    const splitter = createSplitter(relations.schema(), flags);
    const tally = new Tally();

    const batchSize = splitter.takesBatches ? EXAMPLES_PER_BATCH : Infinity;
    for await (const batch of alignedBatches(aligner, documents(aligner.wants), batchSize)) {
      const examples = [...batch, ...(await sampleNegatives(batch))];
      const split = splitter.split(examples);
      tally.count(examples);
      tally.withheld += split.withheld;
      for (const part of PARTS) {
        for await (const rows of inBatches(split[part], ROWS_PER_WRITE)) {
          await appendFile(fileOf(part, folder), rows.map(formatExample).join(''));
          tally.rows[part] += rows.length;
        }
      }
    }

    const report = await aligner.report();
    for (const part of report.some(({ aligned }) => aligned > 0) ? PARTS : []) {
      await appendFile(fileOf(part, folder), '');
      await rename(fileOf(part, folder), fileOf(part, out));
    }
    await printReport(report, tally, flags);
  });
}
