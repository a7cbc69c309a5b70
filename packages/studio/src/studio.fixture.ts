import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { factId, seededRandom, spanOf, type Fact } from '@askfacts/core';

export function scratchFolder(): { folder: string; remove: () => void } {
  const folder = mkdtempSync(join(tmpdir(), 'askfacts-studio-'));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** A fact, as found in a document that is the one sentence "SUBJECT RELATION OBJECT." */
export function factOf(subject: string, relation: string, object: string, confidence = 0.9, document = 'a.txt'): Fact {
  const text = `${subject} ${relation} ${object}.`;
  const argument = (value: string, start: number): Fact['subject'] => ({
    ...spanOf(text, start, start + value.length),
    value,
    type: 'other',
  });
  const fact = {
    document,
    relation,
    subject: argument(subject, 0),
    object: argument(object, text.length - object.length - 1),
  };
  return {
    id: factId(fact),
    ...fact,
    confidence,
    source: { method: 'reader' },
    evidence: spanOf(text, 0, text.length),
  };
}

/** Made-up facts, in which a few entities have many and most have few. */
export function* manyFacts(count: number): Generator<Fact> {
  const random = seededRandom(1);
  const relations = ['founded_by', 'acquired', 'supplies', 'partner_of', 'based_in'];
  const name = (): string => `Firm ${Math.floor((random() ** 2 * count) / 3)}`;
  for (let index = 0; index < count; index++) {
    yield factOf(name(), relations[index % relations.length]!, name(), 0.4 + 0.6 * random(), `news/${index}.txt`);
  }
}
