import { groupBy, seededRandom } from '@askfacts/core';
import { expect, test } from 'vitest';
import { clusterWords } from './cluster-words.js';
import { formatPaths, parsePaths } from './paths.js';

function randomCorpus(seed, vocabulary) {
  const random = seededRandom(seed);
  const word = () => `w${Math.floor(random() ** 2 * vocabulary)}`;
  return Array.from({ length: 400 }, () => Array.from({ length: 2 + Math.floor(random() * 8) }, word));
}

/** Tries every merge and works out the mutual information of each from the corpus. Gives every cluster of the tree. */
function naiveClusters(sentences, size, minCount) {
  const counts = new Map([...groupBy(sentences.flat(), (word) => word)].map(([word, all]) => [word, all.length]));
  const words = [...counts.keys()].filter((word) => counts.get(word) >= minCount);
  words.sort((a, b) => counts.get(b) - counts.get(a) || (a < b ? -1 : 1));
  const bigrams = [
    ...groupBy(
      sentences.flatMap((s) => s.slice(1).map((w, i) => [s[i], w])),
      String,
    ).values(),
  ];
  const information = (clusters) => {
    const of = new Map(clusters.flatMap((cluster, index) => cluster.map((word) => [word, index])));
    const sizes = clusters.map((cluster) => cluster.reduce((sum, word) => sum + counts.get(word), 0));
    const joint = clusters.map(() => clusters.map(() => 0));
    for (const same of bigrams)
      if (same[0].every((w) => of.has(w))) joint[of.get(same[0][0])][of.get(same[0][1])] += same.length;
    return joint
      .flatMap((row, a) => row.map((n, b) => n && n * Math.log(n / sizes[a] / sizes[b])))
      .reduce((x, y) => x + y);
  };
  const mergeBest = (clusters) =>
    clusters
      .flatMap((a, i) => clusters.slice(0, i).map((b) => [...clusters.filter((c) => c !== a && c !== b), [...a, ...b]]))
      .map((merged) => ({ merged, score: information(merged) }))
      .reduce((best, next) => (next.score > best.score ? next : best)).merged;
  let clusters = [];
  for (const word of words)
    clusters = clusters.length < size ? [...clusters, [word]] : mergeBest([...clusters, [word]]);
  const all = [...clusters];
  while (clusters.length > 1) all.push((clusters = mergeBest(clusters)).at(-1));
  return all.map((cluster) => cluster.toSorted().join(' ')).sort();
}

function clustersOfTree(clusters) {
  const prefixes = [...clusters].flatMap(([word, { path }]) =>
    Array.from({ length: path.length + 1 }, (_, length) => [path.slice(0, length), word]),
  );
  return [...groupBy(prefixes, ([prefix]) => prefix).values()]
    .map((all) =>
      all
        .map(([, word]) => word)
        .sort()
        .join(' '),
    )
    .sort();
}

test.each([
  [1, 30, 6, 1],
  [2, 25, 2, 1],
  [3, 40, 9, 35],
  [4, 12, 11, 1],
  [5, 10, 50, 1],
])('equals the naive algorithm (seed %i, %i words, %i clusters)', async (seed, vocabulary, clusters, minCount) => {
  const corpus = randomCorpus(seed, vocabulary);
  expect(clustersOfTree(await clusterWords(corpus, { clusters, minCount }))).toEqual(
    naiveClusters(corpus, clusters, minCount),
  );
});

test('puts words that stand in the same places together', async () => {
  const corpus = ['cat', 'dog'].flatMap((noun) =>
    ['runs', 'sleeps'].flatMap((verb) => ['a', 'the'].map((the) => [the, noun, verb])),
  );
  const clusters = await clusterWords(corpus, { clusters: 3 });
  expect(clustersOfTree(clusters)).toEqual(expect.arrayContaining(['a the', 'cat dog', 'runs sleeps']));
  expect(parsePaths(formatPaths(clusters))).toEqual(clusters);
});

test('refuses too little text and too many clusters, and can be stopped', async () => {
  await expect(clusterWords([['one', 'two']])).rejects.toThrow('lower the minimum count');
  await expect(clusterWords([], { clusters: 1e6 })).rejects.toThrow('from 2 to 10000');
  await expect(clusterWords(randomCorpus(1, 300), { clusters: 5, signal: AbortSignal.abort() })).rejects.toThrow(
    'aborted',
  );
});

test('reads paths as other tools write them, and names a bad line', () => {
  expect([...parsePaths('\uFEFF01 Paris 5\r\n\r\n10\tRome\r\n')]).toEqual([
    ['Paris', { path: '01', count: 5 }],
    ['Rome', { path: '10', count: 0 }],
  ]);
  expect(() => parsePaths('01\ta\t1\nParis\t01\t5', 'paths')).toThrow('paths:2: expected bits');
});
