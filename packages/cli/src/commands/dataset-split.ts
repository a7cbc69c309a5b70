import { hash } from 'node:crypto';
import type { ReadingExample, Schema, SlotExample } from '@askfacts/core';
import { type Part, PARTS, type PerPart, perPart, splitExamples, splitKey } from '@askfacts/evaluate';
import { instantiate } from '@askfacts/querify';
import type { DatasetFlags } from './dataset.js';

export interface Splitter {
  /** Whether `split` may be called for one batch after another. If not, it must see all the examples at once. */
  readonly takesBatches: boolean;
  split(examples: readonly SlotExample[]): PerPart<Iterable<ReadingExample>> & { withheld: number };
}

/** Remembers the part of each entity or sentence by a hash. Two that collide can only cost a row, never leak one. */
class Owners {
  // One map holds at most 2^24 keys.
  readonly #maps = Array.from({ length: 16 }, () => new Map<number, Part>());

  /** The part that has the key already, or else `part`. */
  claim(key: string, part: Part): Part {
    const digest = parseInt(hash('sha1', key).slice(0, 12), 16);
    const map = this.#maps[digest % this.#maps.length]!;
    if (!map.has(digest)) map.set(digest, part);
    return map.get(digest)!;
  }
}

/** Splits examples and pairs them with questions. An entity or a sentence stays in the part that an earlier batch gave it. */
export function createSplitter(
  schema: Schema,
  flags: Pick<DatasetFlags, 'split' | 'fold' | 'seed' | 'stratify' | 'questionsPerExample'>,
): Splitter {
  const { split: by, fold, seed, stratify, questionsPerExample } = flags;
  const options = { by, fold, seed, stratify };
  const ask = (examples: readonly SlotExample[]): Iterable<ReadingExample> =>
    instantiate(examples, schema, { templatesPerExample: questionsPerExample, seed });
  if (by !== 'entity' || stratify) {
    const split: Splitter['split'] = (examples) => splitExamples([...ask(examples)], options);
    // A schema with too few questions or relations for this split is refused now, and not after the alignment.
    const blanks = Object.keys(schema.relations).map((relation) => ({
      relation,
      entity: '',
      sentence: '',
      answers: [],
    }));
    splitExamples([...instantiate(blanks, schema)], options);
    return { takesBatches: false, split };
  }

  const [entities, sentences] = [new Owners(), new Owners()];
  return {
    takesBatches: true,
    split(examples) {
      const proposed = splitExamples(examples, options);
      const kept = perPart((): SlotExample[] => []);
      let { withheld } = proposed;
      for (const part of PARTS) {
        for (const example of proposed[part]) {
          const owner = entities.claim(splitKey(example, 'entity'), part);
          if (sentences.claim(splitKey(example, 'sentence'), owner) === owner) kept[owner].push(example);
          else withheld++;
        }
      }
      return { ...perPart((part) => ask(kept[part])), withheld };
    },
  };
}
