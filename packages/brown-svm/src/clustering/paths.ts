import { AskfactsError } from '@askfacts/core';

/** Each word's cluster, as the bits that lead to it from the root, and its count in the corpus. */
export type WordClusters = ReadonlyMap<string, { readonly path: string; readonly count: number }>;

/** The usual `paths` file: bits, word and count on each line, with tabs between. */
export function formatPaths(clusters: WordClusters): string {
  return Array.from(clusters, ([word, { path, count }]) => `${path}\t${word}\t${count}\n`).join('');
}

/** Reads a `paths` file. `file` names it in errors. Some published files have spaces for tabs, or no counts. */
export function parsePaths(text: string, file?: string): WordClusters {
  const clusters = new Map<string, { path: string; count: number }>();
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.trim();
    if (line === '') return;
    const [path = '', word, count = '0', ...rest] = line.split(line.includes('\t') ? / *\t */ : / +/);
    if (!/^[01]+$/.test(path) || !word || !/^\d+$/.test(count) || rest.length > 0) {
      throw new AskfactsError(
        'INVALID_INPUT',
        'expected bits, a word and its count, such as "0110<tab>Paris<tab>52".',
        {
          file,
          line: index + 1,
        },
      );
    }
    clusters.set(word, { path, count: Number(count) });
  });
  return clusters;
}
