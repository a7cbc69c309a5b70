import type { Benchmark } from './benchmark.js';
import { readZsre } from './read-zsre.js';

/** What the reader would score without quantisation. */
export const run: Benchmark = async (options) => void (await readZsre(options, 'fp32'));
