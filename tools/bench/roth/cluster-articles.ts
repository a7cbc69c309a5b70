import { writeFileSync } from 'node:fs';
import { clusterWords, formatPaths, tokenizedSentences, type WordClusters } from '@askfacts/brown-svm';
import type { BenchmarkOptions } from '../benchmark.js';
import { workFile } from '../run-program.js';
import { articles } from './articles.js';
import { timed } from './cpu-time.js';

/** Clusters the Wikipedia articles and prints the time, reading and tokenising included. */
export async function clusterArticles(
  { data, limit }: BenchmarkOptions,
  clusters: number,
  minCount: number,
): Promise<WordClusters> {
  const [words, seconds] = await timed(() =>
    clusterWords(tokenizedSentences(articles(data, limit)), { clusters, minCount }),
  );
  writeFileSync(workFile(`paths.${clusters}`), formatPaths(words));
  const megabytes = process.resourceUsage().maxRSS / 1024;
  console.log(
    `${clusters} clusters of ${words.size} words (count ${minCount} or more): ${seconds.toFixed(0)} CPU s, peak ${megabytes.toFixed(0)} MB`,
  );
  return words;
}
