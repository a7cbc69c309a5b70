import { parseSchema } from '@askfacts/core';
import { findLeaks, PARTS, perPart } from '@askfacts/evaluate';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSplitter } from './dataset-split.js';

test('nothing leaks from one batch to the next, and every example is written or counted', () => {
  const schema = parseSchema({ relations: { r: 'Where is {subject}?' } });
  const example = fc
    .tuple(fc.nat(12), fc.nat(40))
    .map(([entity, sentence]) => ({ relation: 'r', entity: `E${entity}`, sentence: `S${sentence}`, answers: [] }));
  fc.assert(
    fc.property(fc.array(fc.array(example, { minLength: 5, maxLength: 30 })), (batches) => {
      const splitter = createSplitter(schema, { split: 'entity', fold: 0, seed: 0 });
      const splits = batches.map((batch) => splitter.split(batch));
      const parts = perPart((part) => splits.flatMap((split) => [...split[part]]));
      expect(findLeaks(parts, 'entity')).toEqual([]);
      const withheld = splits.reduce((sum, split) => sum + split.withheld, 0);
      expect(PARTS.flatMap((part) => parts[part]).length + withheld).toBe(batches.flat().length);
    }),
    { seed: 1, numRuns: 40 },
  );
});
