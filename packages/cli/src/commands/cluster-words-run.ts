import { clusterWords, formatPaths, tokenizedSentences } from '@askfacts/brown-svm';
import { checkOutput, writeOutput } from '../output.js';
import { counted, statusLine } from '../progress.js';
import type { ClusterWordsFlags } from './cluster-words.js';
import { documentSources } from './dataset-sources.js';

export async function runClusterWords(inputs: string[], flags: ClusterWordsFlags): Promise<void> {
  if (flags.out !== undefined) await checkOutput(flags.out, /^[01]+\t\S+\t\d+\n/, flags.force);
  const read = await documentSources({ ...flags, documents: inputs });
  const status = statusLine(
    ({ merges, total }: { merges: number; total: number }) => `${merges} of ${counted(total, 'merge')}`,
  );
  const sentences = tokenizedSentences(read(async () => true));
  const words = await clusterWords(sentences, { ...flags, onProgress: status.update }).finally(status.clear);
  await writeOutput([formatPaths(words)], flags.out);
  const clusters = new Set(Array.from(words.values(), ({ path }) => path));
  console.error(`${counted(words.size, 'word')} in ${counted(clusters.size, 'cluster')}`);
}
