import { createHash } from 'node:crypto';
import { findPhrase, overlaps, type CollectionTask, type SlotExample, type Span } from '@askfacts/core';
import { examplePools, type PoolOptions, type SkippedRelation } from './example-pools.js';

const SENTENCES_PER_SET = 4;
const SETS = 3;

export interface CollectionOptions extends PoolOptions {
  /** How many people get each set, with the name shown and again with it hidden. Default 3. */
  readonly writers?: number;
}

export function relationCode(relation: string): string {
  return `r${createHash('sha256').update(relation).digest('hex').slice(0, 8)}`;
}

/** The sentence with its entity as X and its answers in [[brackets]], or undefined if it lacks one of them. */
export function maskExample({ sentence, entity, answers }: SlotExample): string | undefined {
  const marks: Span[] = [];
  const isFree = (span: Span): boolean => !marks.some((mark) => overlaps(mark, span));
  // Longer phrases go first, as one may hold another: "Norlight" in "Norlight Group".
  for (const phrase of [...new Set([entity, ...answers])].sort((a, b) => b.length - a.length)) {
    const spans = findPhrase(sentence, phrase).filter(isFree);
    if (!spans[0] || answers.includes(entity)) return undefined;
    if (phrase === entity) marks.push(...spans.map((span) => ({ ...span, text: 'X' })));
    else marks.push({ ...spans[0], text: `[[${spans[0].text}]]` });
  }
  return marks
    .sort((a, b) => b.start - a.start)
    .reduce((masked, { start, end, text }) => masked.slice(0, start) + text + masked.slice(end), sentence);
}

/** The examples of a pool that collection shows, each with its masked sentence. */
export function shownExamples(pool: readonly SlotExample[]): Map<SlotExample, string> {
  const shown = new Map<SlotExample, string>();
  for (const example of pool) {
    const masked = maskExample(example);
    if (masked !== undefined) shown.set(example, masked);
    if (shown.size === SETS * SENTENCES_PER_SET) break;
  }
  return shown;
}

/**
 * The collection phase of Levy et al., section 4: for each relation three sets of four examples, each for three
 * writers who see the relation's name and three who do not. At three questions a task, that makes 54.
 */
export function collectionTasks(
  examples: Iterable<SlotExample>,
  { writers = 3, ...options }: CollectionOptions = {},
): { tasks: CollectionTask[]; skipped: SkippedRelation[] } {
  const { pools, skipped } = examplePools(examples, options);
  const tasks: CollectionTask[] = [];
  for (const [relation, pool] of pools) {
    const masked = [...shownExamples(pool).values()];
    if (masked.length < SENTENCES_PER_SET) {
      skipped.push({
        relation,
        reason: `fewer than ${SENTENCES_PER_SET} of its sentences spell out entity and answer`,
      });
    }
    for (let set = 1; set * SENTENCES_PER_SET <= masked.length; set++) {
      const sentences = masked.slice((set - 1) * SENTENCES_PER_SET, set * SENTENCES_PER_SET);
      for (let writer = 1; writer <= writers; writer++) {
        const id = `${relationCode(relation)}-${set}-${writer}`;
        tasks.push({ id: `${id}-hidden`, sentences }, { id: `${id}-shown`, shownName: relation, sentences });
      }
    }
  }
  // Whoever works down the list must meet a set before its name.
  return { tasks: tasks.sort((a, b) => Number('shownName' in a) - Number('shownName' in b)), skipped };
}
