import { readFileSync } from 'node:fs';
import { buildTable, hashText, type Tables } from '@askfacts/text/model';

const DEEPEST_PREFIX = 20;
/** Rarer words have too few neighbours for their cluster to mean much. */
const LEAST_COUNT = 8;

/** Reads a `paths` file: bits, word and count on each line. With no file the tables are empty. */
export function readBrownClusters(file: string | undefined): Pick<Tables, 'clusters' | 'clusterPaths'> {
  const indices = new Map([[0, 0]]);
  const entries = new Map<number, number>();
  for (const line of file ? readFileSync(file, 'utf8').trim().split('\n') : []) {
    const [bits, word, count] = line.split('\t') as [string, string, string];
    if (Number(count) < LEAST_COUNT) continue;
    const path = parseInt(`1${bits.slice(0, DEEPEST_PREFIX)}`, 2);
    if (!indices.has(path)) indices.set(path, indices.size);
    entries.set(hashText(word), indices.get(path)!);
  }
  return { clusters: buildTable(entries), clusterPaths: Int32Array.from(indices.keys()) };
}
