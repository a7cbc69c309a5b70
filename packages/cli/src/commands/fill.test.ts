import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { jsonLines, project } from '../built-cli.fixture.js';
import { clusterWordsCommand } from './cluster-words.js';
import { fillCommand } from './fill.js';
import { indexCommand } from './index-corpus.js';
import { scoreTacCommand } from './score-tac.js';
import { trainSvmCommand } from './train-svm.js';

/** Runs commands in this process, so that the tagger loads once. `@name` is a file of the project. */
function commands(files) {
  const { folder } = project(files);
  const run = async (...args) => {
    let output = '';
    const spies = [
      vi.spyOn(process.stdout, 'write').mockImplementation((text) => ((output += text), true)),
      vi.spyOn(console, 'error').mockImplementation(() => {}),
    ];
    const program = new Command();
    for (const make of [indexCommand, fillCommand, clusterWordsCommand, trainSvmCommand, scoreTacCommand])
      program.addCommand(make());
    await program
      .parseAsync(
        args.map((arg) => arg.replace(/^@/, `${folder}/`)),
        { from: 'user' },
      )
      .finally(() => spies.forEach((spy) => spy.mockRestore()));
    return output;
  };
  return { run, read: (name) => readFileSync(join(folder, name), 'utf8') };
}

const documents = (...texts) => texts.map((text, at) => JSON.stringify({ id: `d${at}`, text })).join('\n');
const page = (title, text) =>
  `<page><title>${title}</title><ns>0</ns><id>1</id><revision><text>${text}</text></revision></page>`;
const ADA = ['Ada Voss', '--type', 'person', '--store', '@kb'];
const values = (output) =>
  jsonLines(output).map(({ relation, object, source }) => `${relation} ${object.value} ${source.method}`);

test('fills a profile with the reader from nothing but an index, then with aliases from a dump', async () => {
  const { run } = commands({
    'a.jsonl': documents(
      'Ada Voss was born on 3 May 1901.',
      'Lady Lumen died in Paris.',
      'Ada Voss is Lady Lumen.',
      'Rain.',
      'Snow.',
    ),
    'wiki.xml': `<mediawiki>${page('Lamps', '[[Ada Voss]] and [[Ada Voss|Lady Lumen]] shine. '.repeat(2))}</mediawiki>`,
  });
  await expect(run('fill', ...ADA)).rejects.toThrow('askfacts index');
  await run('index', '@a.jsonl', '--store', '@kb');
  expect(values(await run('fill', ...ADA, '--judge', 'reader'))).toContain('per:date_of_birth 1901-05-03 reader');
  await run('index', '--wikipedia', '@wiki.xml', '--store', '@kb');
  expect(values(await run('fill', ...ADA, '--judge', 'patterns'))).toContain('per:city_of_death Paris pattern');
  await expect(run('fill', 'Ada Voss', '--store', '@kb')).rejects.toThrow('--type person');
  await expect(run('fill', ...ADA, '--run', 'cooc')).rejects.toThrow('train-svm --recipe cooc');
});

test('clusters, trains, answers TAC queries with each run, merges and scores', async () => {
  const people = ['Tom', 'Mary', 'John', 'Anna'].flatMap((first) =>
    ['Berg', 'Lund', 'Smith'].map((last) => `${first} ${last}`),
  );
  const { run, read } = commands({
    'a.jsonl': documents(...people.map((name) => `${name} comes from Oslo. ${name} died in Paris.`)),
    'b.jsonl': JSON.stringify({ id: 'd12', text: 'Ada Voss comes from Berlin.' }),
    'facts.csv': `subject,relation,object\n${people.map((name) => `${name},p19,Oslo`).join('\n')}`,
    'queries.xml': '<kbpslotfill><query id="Q1"><name>Ada Voss</name><enttype>PER</enttype></query></kbpslotfill>',
    'other.tsv': 'Q1\tper:age\tx\td9\t41\t0\t1\t0\t9\t0.5\n',
    'key.tsv': '1\tQ1:per:city_of_birth\td12\t1\t1\tBerlin\t\t\t1\t\n',
  });
  await run('index', '@a.jsonl', '--store', '@kb');
  await run('cluster-words', '@a.jsonl', '--clusters', '5', '--out', '@paths');
  expect(read('paths')).toMatch(/^[01]+\tcomes\t12$/m);
  for (const recipe of ['cooc', 'nocooc', 'linreg']) {
    await run('train-svm', '--store', '@kb', '--facts', '@facts.csv', '--clusters', '@paths', '--recipe', recipe);
  }
  const unrelatedFacts = ['--facts', '@facts.csv', '--ask', 'Who founded {subject}?'];
  await expect(run('train-svm', '--store', '@kb', ...unrelatedFacts)).rejects.toThrow('no fact here');
  await run('index', '@b.jsonl', '--store', '@kb');
  const queries = ['fill', '--queries', '@queries.xml', '--store', '@kb', '--run'];
  for (const name of ['cooc', 'nocooc', 'nocutoff', 'linreg']) {
    const lines = (await run(...queries, name)).trimEnd().split('\n');
    expect(lines).toHaveLength(26);
    expect(lines.filter((line) => !line.endsWith('NIL')).map((line) => line.slice(0, -7))).toEqual([
      `Q1\tper:city_of_birth\t${name}\td12\tBerlin\t20\t25\t0\t26`,
    ]);
  }
  await run(...queries, 'cooc', '--merge', '@other.tsv', '--out', '@run.tsv');
  expect(JSON.parse(await run('score-tac', '@run.tsv', '@key.tsv'))).toMatchObject({
    correct: 1,
    precision: 0.5,
    recall: 1,
  });
  await expect(run(...queries, 'cooc', '--out', '@other.tsv')).rejects.toThrow('--force');
});
