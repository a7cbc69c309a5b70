import { groupBy, seededRandom, shuffled, type SlotExample } from '@askfacts/core';

/** The fewest examples with which the paper took a relation on. */
export const MIN_EXAMPLES = 100;

export interface PoolOptions {
  /** Relations with fewer examples are skipped. Default 100. */
  readonly minExamples?: number;
  readonly seed?: number;
}

export interface SkippedRelation {
  readonly relation: string;
  readonly reason: string;
}

export interface ExamplePools {
  /** Each relation's answerable examples, shuffled: collection draws from the front, and verification after that. */
  readonly pools: Map<string, SlotExample[]>;
  readonly skipped: SkippedRelation[];
}

/** Stays the same when a spreadsheet trims or reflows a cell. */
export function exampleKey({ relation, entity, sentence }: Omit<SlotExample, 'answers'>): string {
  return [relation, entity, sentence].map((text) => text.normalize().trim().replace(/\s+/g, ' ')).join('\t');
}

/** A zsRE file repeats an example once for each of its templates. */
export function distinctExamples(examples: Iterable<SlotExample>): SlotExample[] {
  return [...new Map(Array.from(examples, (example) => [exampleKey(example), example])).values()];
}

export function examplePools(
  examples: Iterable<SlotExample>,
  { minExamples = MIN_EXAMPLES, seed = 0 }: PoolOptions = {},
): ExamplePools {
  const result: ExamplePools = { pools: new Map(), skipped: [] };
  for (const [relation, group] of groupBy(examples, (example) => example.relation)) {
    const answerable = distinctExamples(group.filter(({ answers }) => answers.length > 0));
    const needed = Math.max(1, minExamples);
    if (answerable.length >= needed) result.pools.set(relation, shuffled(answerable, seededRandom(seed)));
    else result.skipped.push({ relation, reason: `it has ${answerable.length} answered examples and needs ${needed}` });
  }
  return result;
}
