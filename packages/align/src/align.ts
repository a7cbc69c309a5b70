import type { Document, KnownFacts } from '@askfacts/core';
import { type AlignedExample, type AlignOptions, createAligner } from './create-aligner.js';
import type { RelationReport } from './report.js';

export interface Alignment {
  readonly examples: AlignedExample[];
  readonly report: RelationReport[];
}

/** Aligns facts with all the documents. To take the examples as they come, use `createAligner`. */
export async function align(
  facts: KnownFacts,
  documents: Iterable<Document> | AsyncIterable<Document>,
  options?: AlignOptions,
): Promise<Alignment> {
  const aligner = await createAligner(facts, options);
  const examples: AlignedExample[] = [];
  for await (const document of documents) for (const example of await aligner.align(document)) examples.push(example);
  return { examples, report: await aligner.report() };
}
