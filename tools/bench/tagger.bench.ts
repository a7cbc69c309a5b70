import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { analyze, splitSentences, tokenize } from '@askfacts/text';
import { PARTS_OF_SPEECH, readModel, SHIPPED_MODEL, Tagger } from '@askfacts/text/model';
import winkModel from 'wink-eng-lite-web-model';
import winkNlp from 'wink-nlp';
import { readBrownClusters } from '../train-tagger/brown-clusters.js';
import { type LabelledDocument, readReDocRed, readWikiGoldFifths } from '../train-tagger/corpora.js';
import { readArticles, sum } from '../train-tagger/data-files.js';
import { type NameScores, scoreNames, type Scores, scoresOf } from '../train-tagger/score-names.js';
import { judgeReferences } from '../train-tagger/score-resolution.js';
import { trainNames } from '../train-tagger/train-names.js';
import { tagWithWink } from '../train-tagger/wink-teacher.js';
import type { Benchmark } from './benchmark.js';

function show({ precision, recall, f1 }: Scores): string {
  return `P ${precision.toFixed(1)}  R ${recall.toFixed(1)}  F1 ${f1.toFixed(1)}`;
}

function reportNames(title: string, { typed, untyped, odds }: NameScores): void {
  const stated = (100 * sum(odds.map(([probability]) => probability))) / odds.length;
  const right = (100 * odds.filter(([, isRight]) => isRight).length) / odds.length;
  console.log(
    `${title}: ${show(typed)}; edges alone F1 ${untyped.f1.toFixed(1)}; type odds ${stated.toFixed(1)}%, right ${right.toFixed(1)}%`,
  );
}

function reportReferences(data: string): void {
  const references = [...judgeReferences(data, 'second')];
  for (const kind of ['pronoun', 'description']) {
    const own = references.filter((reference) => reference.kind === kind);
    const scores = scoresOf(
      own.filter(({ right }) => right).length,
      own.filter(({ resolved }) => resolved).length,
      own.length,
    );
    console.log(`Wiki-Fair, last 60 articles, ${own.length} ${kind}s: ${show(scores)}`);
  }
}

/** Each document's sentences are run together, with the spaces before marks taken out, and must be found again. */
function scoreSentences(documents: readonly LabelledDocument[], split: (text: string) => string[]): Scores {
  let [right, found, wanted] = [0, 0, 0];
  for (const document of documents) {
    const gold = document.map(({ text }) =>
      text.replace(/ (?=[.,;:!?)]|'s)|(?<=\() /g, '').replace(/" (.*?) "/g, '"$1"'),
    );
    const sentences = split(gold.join(' '));
    right += sentences.filter((sentence) => gold.includes(sentence)).length;
    found += sentences.length;
    wanted += gold.length;
  }
  return scoresOf(right, found, wanted);
}

function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function reportSpeed(texts: readonly string[], nlp: ReturnType<typeof winkNlp>): void {
  const words = sum(texts.map((text) => text.split(/\s+/).length));
  const rivals: Record<string, (text: string) => unknown> = {
    splitSentences: (text) => [...splitSentences(text)],
    tokenize,
    analyze: (text) => [...analyze(text)],
    'wink-nlp (sentences, parts of speech, values; no names)': (text) => nlp.readDoc(text).tokens().out(nlp.its.pos),
  };
  for (const [name, work] of Object.entries(rivals))
    console.log(
      `${name}: ${Math.round(words / cpuSeconds(() => texts.forEach((text) => work(text))) / 1000)}k words per CPU second`,
    );
}

function reportPartsOfSpeech(texts: readonly string[], tagger: Tagger): void {
  const agreements = [...tagWithWink(texts)].flatMap(({ tokens, tags }) =>
    tagger
      .partsOfSpeech(tokens.map((token) => tagger.lexicon.word(token)))
      .map((tag, index) => Number(tag === PARTS_OF_SPEECH[tags[index]!])),
  );
  console.log(`parts of speech: ${((100 * sum(agreements)) / agreements.length).toFixed(1)}% as wink-nlp's`);
}

/** CPU time from import to the first result, in a new process. It uses the built package. */
function startUpMilliseconds(script: string): number {
  const timed = `const before = process.cpuUsage(); ${script}; const { user, system } = process.cpuUsage(before); console.log(user + system)`;
  const times = [1, 2, 3].map(() => Number(execFileSync(process.execPath, ['--input-type=module', '-e', timed])));
  return Math.round(times.sort((a, b) => a - b)[1]! / 1000);
}

function reportStartUp(): void {
  const sentence = `'Ada Voss founded Norlight on 3 March 2009.'`;
  const ours = startUpMilliseconds(`[...(await import('@askfacts/text')).analyze(${sentence})]`);
  const wink = startUpMilliseconds(
    `(await import('wink-nlp')).default((await import('wink-eng-lite-web-model')).default).readDoc(${sentence})`,
  );
  console.log(`start-up: ${ours} ms of CPU; wink-nlp ${wink} ms`);
}

/** With `--limit`, the slow part (training a tagger without clusters) is left out. */
export const run: Benchmark = async ({ data, limit }) => {
  const model = readModel(SHIPPED_MODEL);
  const tagger = new Tagger(model);
  const fifths = readWikiGoldFifths(data);
  console.log(`model: ${(statSync(SHIPPED_MODEL).size / 1e6).toFixed(2)} MB`);
  reportNames("WikiGold's last fifth, with Brown clusters", scoreNames(fifths[4]!, tagger));
  reportReferences(data);

  const nlp = winkNlp(winkModel, ['sbd', 'pos', 'ner']);
  const documents = readReDocRed(data).slice(0, 100);
  console.log(
    `sentences: ${show(scoreSentences(documents, (text) => [...splitSentences(text)].map((sentence) => sentence.text)))}`,
  );
  console.log(
    `sentences by wink-nlp: ${show(scoreSentences(documents, (text) => nlp.readDoc(text).sentences().out()))}`,
  );

  // The part-of-speech tagger learned from every fifth article; these are others.
  const texts = readArticles(data)
    .filter((_, index) => index % 10 === 1)
    .slice(0, limit)
    .map(({ text }) => text);
  reportSpeed(texts, nlp);
  reportPartsOfSpeech(texts.slice(0, 300), tagger);
  reportStartUp();

  if (limit !== undefined) return;
  const tables = { ...model.tables, ...readBrownClusters(undefined) };
  const plain = new Tagger({ ...model, tables, ...trainNames(data, fifths.slice(0, 4).flat(), tables) });
  reportNames("WikiGold's last fifth, without Brown clusters", scoreNames(fifths[4]!, plain));
};
