import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fact } from '@askfacts/core';
import { readSchema } from '@askfacts/formats';
import type { Benchmark } from './benchmark.js';
import { knowledgenetRows } from './knowledgenet-rows.js';
import { openJudge } from './run-judge.js';
import { workFile } from './run-program.js';

/**
 * The judge counts a fact only in a document labelled for its relation, so each relation is run on those alone, at a
 * fraction of the cost. The whole schema then runs on `--limit` documents, for its speed and to show that it finds the same.
 */
export const run: Benchmark = async ({ data, python, limit = 80 }) => {
  const gold = join(data, 'knowledgenet/dev.jsonl.gz');
  const judge = await openJudge('knowledgenet', gold, python);
  const rows = await knowledgenetRows(data, 'dev');
  const labelled = new Set(rows.map(({ doc, property }) => `${doc} ${property.toLowerCase()}`));

  const facts: Fact[] = [];
  const schemaFile = workFile('knowledgenet.relation.json');
  for (const [name, relation] of Object.entries((await readSchema(judge.schemaFile)).relations)) {
    writeFileSync(schemaFile, JSON.stringify({ relations: { [name]: relation } }));
    facts.push(
      ...(
        await judge.extract(
          judge.documents.filter(({ id }) => labelled.has(`${id} ${name}`)),
          schemaFile,
        )
      ).facts,
    );
  }
  console.log(await judge.score(facts));

  const sample = judge.documents.filter((_, at) => at % Math.ceil(judge.documents.length / limit) === 0);
  const whole = await judge.extract(sample, judge.schemaFile);
  const judged = (found: readonly Fact[]): Set<Fact> =>
    new Set(
      found.filter(
        ({ document, relation }) => sample.some(({ id }) => id === document) && labelled.has(`${document} ${relation}`),
      ),
    );
  assert.deepEqual(judged(whole.facts), judged(facts));
  console.log(`whole schema: ${whole.summary}; its ${judged(facts).size} judged facts are identical`);
};
