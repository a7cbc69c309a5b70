import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { inBatches } from '@askfacts/core';
import type { Benchmark } from './benchmark.js';
import { csvRows, FACTS_HEADER, inScratchFolder, runDataset, writeSchema } from './dataset/command.js';
import { DENSE_RELATIONS, denseDocument } from './dataset/inputs.js';

async function* pieces(documents: number, header: string, piece: (number: number) => string): AsyncGenerator<string> {
  yield header;
  for await (const numbers of inBatches(new Array(documents).keys(), 1000)) yield numbers.map(piece).join('');
}

/** The whole command on a million facts and 100 MB of text, and on a tenth of that. */
export const run: Benchmark = ({ limit = 100_000 }) =>
  inScratchFolder(async (folder) => {
    const [facts, texts, schema] = [
      join(folder, 'facts.csv'),
      join(folder, 'texts.jsonl'),
      join(folder, 'schema.json'),
    ];
    await writeSchema(schema, DENSE_RELATIONS);
    const times: number[] = [];
    for (const documents of [Math.ceil(limit / 10), limit]) {
      await writeFile(
        facts,
        pieces(documents, FACTS_HEADER, (number) => csvRows(denseDocument(number).facts)),
      );
      await writeFile(
        texts,
        pieces(documents, '', (number) => `${JSON.stringify(denseDocument(number).document)}\n`),
      );
      const { seconds, megabytes } = runDataset([
        '--facts',
        facts,
        '--documents',
        texts,
        '--schema',
        schema,
        '--out',
        join(folder, 'out'),
      ]);
      console.log(
        `${documents * 10} facts, ${documents / 1000} MB: ${seconds.toFixed(1)} s of CPU, at most ${megabytes.toFixed(0)} MB`,
      );
      times.push(seconds);
    }
    console.log(`Ten times the input takes ${(times[1]! / times[0]!).toFixed(1)} times as long.`);
  });
