import type { Benchmark } from './benchmark.js';
import { clusterArticles } from './roth/cluster-articles.js';

/** As many clusters as Roth et al. use. */
export const run: Benchmark = async (options) => void (await clusterArticles(options, 3200, 100));
