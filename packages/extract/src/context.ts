import { groupBy, type Span } from '@askfacts/core';
import { isPossessivePronoun, type Mention } from '@askfacts/text';
import { entityKey, plainName } from './entity-key.js';
import { slice, type Passage } from './passages.js';

/** Names for the reader's eyes only, where the document does not say who is meant. */
const STAND_INS: ReadonlyMap<string, string> = new Map([
  ['he', 'Robert Hale'],
  ['she', 'Susan Marsh'],
  ['I', 'Alex Doyle'],
  ['it', 'Altura'],
  ['we', 'Belmont'],
]);

/** A passage as the reader sees it. */
export interface Context {
  readonly text: string;
  /** What a question should call a mention. */
  nameOf(mention: Mention): string;
  /** The span of the document that a span of `text` stands for. */
  locate(span: Span): Span;
}

interface Rewrite {
  /** In the passage. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

function isName({ kind }: Mention): boolean {
  return kind !== 'pronoun' && kind !== 'description';
}

/** Maps an offset in the rewritten text back. One that falls inside a rewrite goes to the given edge of what it replaced. */
function originalOffset(offset: number, rewrites: readonly Rewrite[], edge: 'start' | 'end'): number {
  let remaining = offset;
  for (const rewrite of rewrites) {
    if (remaining <= rewrite.start) break;
    if (remaining < rewrite.start + rewrite.text.length) return rewrite[edge];
    remaining -= rewrite.text.length - (rewrite.end - rewrite.start);
  }
  return remaining;
}

/**
 * The reader neither asks about nor answers with a pronoun reliably: it finds no CEO in "He became CEO of Intel".
 * So an entity that the passage does not name gets a name in place of its first pronoun or description.
 */
export function contextOf(passage: Passage): Context {
  const names = new Map<string, string>();
  const rewrites: Rewrite[] = [];
  for (const [key, mentions] of groupBy(passage.mentions, entityKey)) {
    const first = mentions[0]!;
    const named = mentions.find(isName);
    const spelt = named ? undefined : first.antecedent ? first.value : STAND_INS.get(plainName(first));
    names.set(key, spelt ?? plainName(named ?? first));
    if (spelt === undefined) continue;
    const text = isPossessivePronoun(first, passage) ? `${spelt}'s` : spelt;
    rewrites.push({ start: first.start - passage.start, end: first.end - passage.start, text });
  }
  return {
    text: rewrites.reduceRight(
      (whole, { start, end, text }) => whole.slice(0, start) + text + whole.slice(end),
      passage.text,
    ),
    nameOf: (mention) => names.get(entityKey(mention)) ?? mention.text,
    locate: ({ start, end }) =>
      slice(
        passage,
        passage.start + originalOffset(start, rewrites, 'start'),
        passage.start + originalOffset(end, rewrites, 'end'),
      ),
  };
}
