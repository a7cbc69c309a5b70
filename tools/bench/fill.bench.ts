import { rmSync } from 'node:fs';
import { createExtractor } from '@askfacts/extract';
import { createReader } from '@askfacts/reader';
import { fillSlots, type Judge, readerJudge } from '@askfacts/slot-filling';
import { openCorpusIndex } from '@askfacts/store';
import type { Benchmark } from './benchmark.js';
import { articles } from './roth/articles.js';
import { timed } from './roth/cpu-time.js';
import { workFile } from './run-program.js';

/** With an article of their own and without. */
const QUERIES = [
  { name: 'Chen Zhili', type: 'person' },
  { name: 'Grace Hopper', type: 'person' },
  { name: 'Fudan University', type: 'organization' },
  { name: 'Ada Lovelace', type: 'person' },
] as const;

/** Indexes the Wikipedia articles, then times each query's judge apart from the rest. `--limit` caps the queries. */
export const run: Benchmark = async ({ data, limit }) => {
  const store = workFile('fill-store');
  rmSync(store, { recursive: true, force: true });
  const corpus = await openCorpusIndex(store);
  const [{ added }, indexSeconds] = await timed(() => corpus.add(articles(data)));
  console.log(
    `Indexed ${added} articles in ${indexSeconds.toFixed(1)} CPU s, peak ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`,
  );

  const reader = await createReader();
  const judge = readerJudge((schema, entities) => createExtractor(schema, { reader, entities }));
  // Loads the tagger, which a process does once.
  await fillSlots({ name: 'Ayn Rand', type: 'person' }, { corpus, judge: { judge: async () => [] }, maxDocuments: 1 });
  for (const query of QUERIES.slice(0, limit)) {
    let [judging, documents] = [0, 0];
    const timedJudge: Judge = {
      async judge(candidates) {
        const [judgements, seconds] = await timed(() => judge.judge(candidates));
        judging += seconds;
        return judgements;
      },
    };
    const [facts, seconds] = await timed(() =>
      fillSlots(query, { corpus, judge: timedJudge, onProgress: ({ retrieved }) => (documents = retrieved) }),
    );
    const share = (100 * (seconds - judging)) / seconds;
    console.log(
      `${query.name}: ${documents} documents, ${facts.length} facts, ${seconds.toFixed(1)} CPU s, ${share.toFixed(1)}% outside the judge`,
    );
    for (const { relation, object, confidence } of facts) console.log(`  ${relation} ${object.value} ${confidence}`);
  }
  await Promise.all([reader.close(), corpus.close()]);
};
