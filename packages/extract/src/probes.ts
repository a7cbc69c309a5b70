import { groupBy } from '@askfacts/core';
import type { Mention } from '@askfacts/text';
import { contextOf, type Context } from './context.js';
import { entityKey, isUnresolved, plainName } from './entity-key.js';
import { slice, type Passage } from './passages.js';
import type { Plan } from './plan.js';
import { mayBe } from './type-fit.js';

/** Longer than any name, and short enough to fit a question. */
const MAX_NAME_LENGTH = 150;

const ATTRIBUTE_OPENING = /(?:\b(?:his|her|its|their|my|our|your)|\b(?:is|was|as|became) an?)\s+(?:\d+\s+)?$/i;

/** One question about one entity, the anchor. */
export interface Probe {
  readonly passage: Passage;
  readonly context: Context;
  readonly plan: Plan;
  /** The anchor's mentions in the passage. */
  readonly mentions: readonly Mention[];
}

export function fitsQuestion({ text, value }: Mention): boolean {
  return Math.max(text.length, value.length) <= MAX_NAME_LENGTH;
}

/** "His career", "is a 1979 film" and "the editor Inkwell" say something about an entity, and name none of their own. */
function onlyDescribes(term: Mention, passage: Passage): boolean {
  const next = passage.mentions.find(({ start }) => start === term.end + 1);
  const leadsToName =
    (next?.kind === 'name' || next?.kind === 'term') && slice(passage, term.end, next.start).text === ' ';
  return (
    leadsToName || ATTRIBUTE_OPENING.test(slice(passage, Math.max(term.start - 20, passage.start), term.start).text)
  );
}

function isWorthAsking(mention: Mention, passage: Passage): boolean {
  if (mention.kind === 'term') return !onlyDescribes(mention, passage);
  return !(isUnresolved(mention) && plainName(mention) === 'they');
}

/** Every question worth asking of a passage: its anchor fits the relation, and so does some other mention. */
export function probesOf(passage: Passage, plans: readonly Plan[], onlyListed: boolean): Probe[] {
  const context = contextOf(passage);
  const keys = new Map(passage.mentions.map((mention) => [mention, entityKey(mention)]));
  const anchors = passage.anchors.filter(
    (mention) => fitsQuestion(mention) && (onlyListed ? mention.listed : isWorthAsking(mention, passage)),
  );
  return [...groupBy(anchors, entityKey)].flatMap(([key, mentions]) => {
    const others = passage.mentions.filter((mention) => keys.get(mention) !== key);
    const fitsAnchor = ({ anchorType }: Plan): boolean =>
      mentions.some((mention) =>
        anchorType ? mayBe(mention, anchorType) : mention.kind !== 'value' || mention.listed,
      );
    const hasAnswer = ({ answerType }: Plan): boolean =>
      !answerType || others.some((other) => mayBe(other, answerType));
    return plans
      .filter((plan) => fitsAnchor(plan) && hasAnswer(plan))
      .map((plan) => ({ passage, context, plan, mentions }));
  });
}
