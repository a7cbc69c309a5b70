import { rmSync } from 'node:fs';
import { type Argument, type Document, type Extractor, type Fact, factId, spanOf } from '@askfacts/core';
import { exportFacts } from '@askfacts/formats';
import { openFactStore, updateStore } from '@askfacts/store';
import type { Benchmark } from './benchmark.js';
import { workFile } from './run-program.js';

const FACTS_PER_DOCUMENT = 5;

/** One fact a line. A fifth of them are about one subject, the worst case for merging. */
function* documents(facts: number): Generator<Document> {
  for (let first = 0; first < facts; first += FACTS_PER_DOCUMENT) {
    const lines = Array.from({ length: FACTS_PER_DOCUMENT }, (_, at) => {
      const firm = at === 0 ? 0 : ((first + at) * 7919) % (facts / 10);
      return `Firm${firm} is run by Person${(first + at) % (facts / 4)} according to report ${first}.`;
    });
    yield { id: `report-${first}`, text: lines.join('\n') };
  }
}

function factsIn({ id, text }: Document): Fact[] {
  return [...text.matchAll(/(\w+) is run by (\w+).*/dg)].map(({ indices }) => {
    const [evidence, firm, person] = indices!.map((range) => spanOf(text, ...range!));
    const subject: Argument = { ...firm!, value: firm!.text, type: 'organization' };
    const object: Argument = { ...person!, value: person!.text, type: 'person' };
    const statement = { document: id, relation: 'run_by', subject, object };
    return { id: factId(statement), ...statement, confidence: 0.7, source: { method: 'pattern' }, evidence: evidence! };
  });
}

const EXTRACTOR: Extractor = {
  extract: async (document) => factsIn(document as Document),
  async *stream(all) {
    for await (const document of all) yield* factsIn(document);
  },
  close: async () => {},
};

async function time(label: string, items: AsyncIterable<unknown>): Promise<void> {
  const before = process.cpuUsage();
  for await (const item of items) void item;
  const { user, system } = process.cpuUsage(before);
  console.log(`  ${label.padEnd(20)} ${((user + system) / 1e6).toFixed(3)} s of CPU`);
}

/** The store's own cost, on generated facts, with a regular expression in place of the model. */
export const run: Benchmark = async ({ limit = 100_000 }) => {
  const schema = { relations: { run_by: { questions: 'Who runs {subject}?', single: true } } };
  for (const facts of [limit / 10, limit]) {
    const folder = workFile('store-scale');
    rmSync(folder, { recursive: true, force: true });
    const store = await openFactStore(folder);
    console.log(`${facts} facts`);
    for (const label of ['first run', 'unchanged run']) {
      await time(label, updateStore(store, documents(facts), { schema, createExtractor: async () => EXTRACTOR }));
    }
    await time('query one subject', store.query({ subject: 'Firm7' }));
    await time('query one object', store.query({ object: 'Person7' }));
    for (const format of ['jsonl', 'turtle'] as const)
      await time(`export ${format}`, exportFacts(store.query(), format));
    await store.close();
    console.log(`  peak memory ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
  }
};
