import { join } from 'node:path';
import { collect, type Span } from '@askfacts/core';
import { readJsonLines } from '@askfacts/io';

/** One label of a passage. With no arguments, it says that the passage does not state the property. */
export interface KnowledgeNetRow {
  readonly doc: number;
  readonly passageStart: number;
  readonly property: string;
  readonly text: string;
  readonly subject: Span | null;
  readonly object: Span | null;
}

export async function knowledgenetRows(data: string, split: 'train' | 'dev'): Promise<KnowledgeNetRow[]> {
  const lines = await collect(readJsonLines(join(data, `knowledgenet/${split}.jsonl.gz`)));
  return lines.map(({ value }) => value as KnowledgeNetRow);
}
