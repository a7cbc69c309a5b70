import type { EntityType } from '@askfacts/core';
import { type Draft, type ListedDraft, lowerAt, type NameDraft } from '../mentions/draft.js';
import { typeOfNoun } from '../mentions/nouns.js';
import { indexOfLargest, softmax } from '../model/weights.js';
import { NAME_TYPES } from '../tagging/decode-labels.js';
import { keyOf } from './name-index.js';
import type { Reading } from './reading.js';

/** Log-odds added to a subject's type when the next sentence's subject is "he", "it" or "the company". */
const FOLLOW_UP = 2;
/** Log-odds added to a type, times its probability among the names that stand in a list with this one. */
const LIST_MATE = 1.5;

const CONTEXT_WEIGHT = 1.25;

interface Pool {
  readonly own: number[];
  readonly context: number[];
  readonly stated: number[];
  count: number;
}

function isName(draft: Draft | undefined): draft is NameDraft | ListedDraft {
  return draft?.kind === 'name' || draft?.kind === 'listed';
}

/** What a sentence's subject suggests about the type of the one before it. */
function followUpHint({ parse, drafts, roles }: Reading): Partial<Record<EntityType, number>> {
  const subject = drafts[roles.indexOf('subject')];
  const head = subject ? lowerAt(parse, subject.to - 1) : '';
  if (subject?.kind === 'description' && typeOfNoun(head) !== 'person') return { [typeOfNoun(head)!]: FOLLOW_UP };
  if (subject?.kind !== 'pronoun') return {};
  if (head === 'we') return { organization: FOLLOW_UP / 2 };
  return head === 'he' || head === 'she' ? { person: FOLLOW_UP } : head === 'it' ? { person: -FOLLOW_UP / 2 } : {};
}

/** The type odds of the names next to this one in a list. "Austin, Texas" counts as one, to the same good effect. */
function listMates({ parse, drafts }: Reading, index: number): number[][] {
  return [index - 1, index + 1].flatMap((other) => {
    const mate = drafts[other];
    if (!isName(mate)) return [];
    const [left, right] = other < index ? [mate, drafts[index]!] : [drafts[index]!, mate];
    if (right.from - left.to > 2) return [];
    const link = parse.words
      .slice(left.to, right.from)
      .map((word) => word.lower)
      .join(' ');
    const isListed =
      link === 'and' ||
      link === 'or' ||
      link === ', and' ||
      (link === ',' && /^(?:,|and)$/.test(lowerAt(parse, right.to)));
    return isListed ? [softmax(mate.scores)] : [];
  });
}

/** Each name's type scores from all its mentions in a stretch of text: its spelling once, its surroundings together. */
export function poolScores(readings: readonly Reading[]): Map<string, number[]> {
  const pools = new Map<string, Pool>();
  let hasPerson = false;
  readings.forEach((reading, sentence) => {
    const { parse, drafts, roles } = reading;
    drafts.forEach((draft, index) => {
      if (!isName(draft)) return;
      const key = keyOf(parse.words.slice(draft.from, draft.to));
      const pool = pools.get(key) ?? { own: [0, 0, 0, 0], context: [0, 0, 0, 0], stated: [0, 0, 0, 0], count: 0 };
      const next = readings[sentence + 1];
      // Once the text has people in it, "he" may as well be one of them.
      const hint = next && roles[index] === 'subject' ? followUpHint(next) : {};
      if (hasPerson && hint.person === FOLLOW_UP) hint.person = 0;
      for (const other of roles[index] === 'subject' ? drafts : []) {
        const type = other !== draft && isName(other) ? NAME_TYPES[indexOfLargest(other.scores)]! : undefined;
        // "The city" after "Acme opened in Oslo" says nothing of Acme.
        if (type && (hint[type] ?? 0) > 0) hint[type] = 0;
      }
      const mates = listMates(reading, index);
      NAME_TYPES.forEach((name, type) => {
        pool.own[type]! += draft.scores[type]! - draft.contextScores[type]!;
        pool.context[type]! += CONTEXT_WEIGHT * draft.contextScores[type]! + (hint[name] ?? 0);
        for (const odds of mates) pool.context[type]! += (LIST_MATE * odds[type]!) / mates.length;
        pool.stated[type] = Math.max(pool.stated[type]!, draft.stated[type]!);
      });
      pool.count++;
      pools.set(key, pool);
      hasPerson ||= NAME_TYPES[indexOfLargest(draft.scores)] === 'person';
    });
  });
  const pooled = new Map<string, number[]>();
  for (const [key, { own, context, stated, count }] of pools) {
    // Mentions are far from independent, so their evidence grows slowly.
    const growth = Math.min(count, 8) ** 0.5;
    pooled.set(
      key,
      own.map((sum, type) => (sum + growth * context[type]!) / count + stated[type]!),
    );
  }
  return pooled;
}
