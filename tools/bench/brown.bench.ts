import type { Benchmark } from './benchmark.js';
import { clusterArticles } from './roth/cluster-articles.js';

export const run: Benchmark = async (options) => void (await clusterArticles(options, 1000, 2));
