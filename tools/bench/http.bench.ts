import { join } from 'node:path';
import { collect, type Document } from '@askfacts/core';
import { readWikiExtractor } from '@askfacts/dumps';
import { createExtractor } from '@askfacts/extract';
import { createReader } from '@askfacts/reader';
import { startServer } from '@askfacts/studio';
import type { Benchmark } from './benchmark.js';

const CLIENTS = 8;
const LONGEST_DOCUMENT = 300;
const schema = {
  relations: {
    born_in: { questions: 'Where was {subject} born?', subject: 'person', object: 'place' },
    located_in: { questions: 'Where is {subject} located?', subject: 'place', object: 'place' },
    founded_by: { questions: 'Who founded {subject}?', subject: 'organization', object: 'person' },
  },
} as const;

async function shortDocuments(data: string, count: number): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const { id, text } of readWikiExtractor(join(data, 'wikipedia/short-articles.txt.gz'))) {
    if (text.length <= LONGEST_DOCUMENT && documents.push({ id, text }) === count) break;
  }
  return documents;
}

/** Eight clients, each sending one short document at a time, against the library given all the documents at once. */
export const run: Benchmark = async ({ data, limit = 32 }) => {
  const all = await shortDocuments(data, CLIENTS + limit);
  const reader = await createReader();
  const extractor = await createExtractor(schema, { reader });
  const server = await startServer({ schema, reader });

  const ways = {
    library: async (documents: Document[]) => (await collect(extractor.stream(documents))).length,
    async http(documents: Document[]) {
      const waiting = documents.values();
      let found = 0;
      const client = async (): Promise<void> => {
        for (const document of waiting) {
          const request = { method: 'POST', headers: { 'Content-Type': 'application/json' } };
          const response = await fetch(`${server.url}/v1/extract`, {
            ...request,
            body: JSON.stringify({ documents: [document] }),
          });
          const { facts } = (await response.json()) as { facts: unknown[] };
          found += facts.length;
        }
      };
      await Promise.all(Array.from({ length: CLIENTS }, client));
      return found;
    },
  };

  await ways.http(all.slice(0, CLIENTS));
  const documents = all.slice(CLIENTS);
  const totals = { library: { cpu: 0, wall: 0, facts: 0 }, http: { cpu: 0, wall: 0, facts: 0 } };
  // In this order, a drift in the machine's load counts alike for both.
  for (const way of ['library', 'http', 'http', 'library'] as const) {
    const [usage, start] = [process.cpuUsage(), performance.now()];
    totals[way].facts = await ways[way](documents);
    const { user, system } = process.cpuUsage(usage);
    totals[way].cpu += (user + system) / 1e6;
    totals[way].wall += (performance.now() - start) / 1e3;
  }
  await server.close();
  await reader.close();

  const rate = (seconds: number): string => ((2 * documents.length) / seconds).toFixed(2);
  for (const [way, { cpu, wall, facts }] of Object.entries(totals)) {
    console.log(`${way}: ${rate(cpu)} documents per CPU second, ${rate(wall)} per second; ${facts} facts`);
  }
  const share = (clock: 'cpu' | 'wall'): string => `${Math.round((100 * totals.library[clock]) / totals.http[clock])}%`;
  console.log(
    `HTTP reaches ${share('cpu')} of the library by CPU time, the clients' included, and ${share('wall')} by the clock (target: 80%)`,
  );
};
