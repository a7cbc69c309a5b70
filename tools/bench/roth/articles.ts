import type { Document } from '@askfacts/core';
import { readWikiExtractor } from '@askfacts/dumps';
import { articleFiles } from '../dataset/inputs.js';

/** The 36,000 Wikipedia articles, the short ones first. */
export async function* articles(data: string, limit = Infinity): AsyncGenerator<Document> {
  let count = 0;
  for (const file of articleFiles(data)) {
    for await (const article of readWikiExtractor(file)) {
      if (count++ >= limit) return;
      yield article;
    }
  }
}
