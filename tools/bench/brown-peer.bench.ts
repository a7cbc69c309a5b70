import { writeFileSync } from 'node:fs';
import { clusterWords, tokenizedSentences } from '@askfacts/brown-svm';
import { collect } from '@askfacts/core';
import type { Benchmark } from './benchmark.js';
import { articles } from './roth/articles.js';
import { timed } from './roth/cpu-time.js';
import { runPeer } from './roth/run-peer.js';
import { workFile } from './run-program.js';

const CLUSTERS = 1000;
const ARTICLES = 2000;
/** The peer's time goes with the vocabulary, so the rarer words all become one. */
const VOCABULARY = 1300;

function tally<Key>(keys: Iterable<Key>): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Between the clusters of neighbouring words, in bits. */
function mutualInformation(sentences: readonly string[][], clusterOf: (word: string) => unknown): number {
  const pairs = sentences.flatMap((words) =>
    words.slice(1).map((word, at) => [clusterOf(words[at]!), clusterOf(word)]),
  );
  const entropy = (keys: unknown[]): number =>
    [...tally(keys).values()].reduce((sum, count) => sum - (count / pairs.length) * Math.log2(count / pairs.length), 0);
  return (
    entropy(pairs.map(([first]) => first)) + entropy(pairs.map(([, second]) => second)) - entropy(pairs.map(String))
  );
}

/** Against PyPI's brown-clustering, on the same sentences. `--limit` sets the vocabulary. */
export const run: Benchmark = async ({ data, python, limit = VOCABULARY }) => {
  const text = await collect(tokenizedSentences(articles(data, ARTICLES)));
  const common = new Map([...tally(text.flat())].sort((a, b) => b[1] - a[1]).slice(0, limit - 1));
  const sentences = text.map((words) => words.map((word) => (common.has(word) ? word : '<rare>')));
  const file = workFile('brown-peer.json');
  writeFileSync(file, JSON.stringify(sentences));
  console.log(`${sentences.flat().length} tokens, ${common.size + 1} words, ${CLUSTERS} clusters`);

  const [ours, seconds] = await timed(() => clusterWords(sentences, { clusters: CLUSTERS, minCount: 1 }));
  console.log(
    `brown-svm: ${seconds.toFixed(1)} CPU s, ${mutualInformation(sentences, (word) => ours.get(word)!.path).toFixed(4)} bits`,
  );
  const peer = await runPeer<{ clusters: string[][] }>(python, 'brown', file, CLUSTERS);
  const theirs = new Map(peer.clusters.flatMap((words, cluster) => words.map((word) => [word, cluster])));
  console.log(
    `brown-clustering: ${peer.seconds.toFixed(1)} CPU s, ${mutualInformation(sentences, (word) => theirs.get(word)).toFixed(4)} bits`,
  );
  console.log(`${(peer.seconds / seconds).toFixed(1)} times as fast`);
};
