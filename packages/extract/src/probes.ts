import { groupBy, type Query, type Span } from '@askfacts/core';
import { isPossessivePronoun, type Mention } from '@askfacts/text';
import { slice, type Passage } from './passages.js';
import type { Plan } from './plan.js';
import { mayBe } from './type-fit.js';

/** Longer than any name, and short enough to fit a question. */
const MAX_NAME_LENGTH = 150;

const NOMINATIVES: Readonly<Record<string, string>> = {
  his: 'he',
  him: 'he',
  her: 'she',
  its: 'it',
  their: 'they',
  them: 'they',
  my: 'I',
  me: 'I',
  i: 'I',
  our: 'we',
  us: 'we',
};

/** An entity's mentions in one passage, and the passage as the reader should see it when asked about that entity. */
export interface Anchor {
  readonly mentions: readonly Mention[];
  /** What questions call it. */
  readonly name: string;
  readonly context: string;
  /** The span of the document that a span of `context` stands for. */
  locate(span: Span): Span;
}

/** One question about one anchor. */
export interface Probe extends Query {
  readonly passage: Passage;
  readonly plan: Plan;
  readonly anchor: Anchor;
}

export function canBeAskedAbout({ text, value }: Mention): boolean {
  return Math.max(text.length, value.length) <= MAX_NAME_LENGTH;
}

export function nameInQuestion({ kind, text }: Mention): string {
  if (kind === 'pronoun') return NOMINATIVES[text.toLowerCase()] ?? text.toLowerCase();
  return kind === 'description' ? text[0]!.toLowerCase() + text.slice(1) : text;
}

/** The reader was trained on questions that name their subject, so a resolved pronoun is spelt out for it. */
function anchorOf(mentions: Mention[], passage: Passage): Anchor {
  const named = mentions.find(({ kind }) => kind !== 'pronoun' && kind !== 'description');
  const shown = named ?? mentions[0]!;
  const spelt = !named && shown.antecedent;
  const written = spelt ? shown.value + (isPossessivePronoun(shown, passage) ? "'s" : '') : shown.text;
  const [from, to] = [shown.start - passage.start, shown.end - passage.start];
  const growth = written.length - shown.text.length;
  return {
    mentions,
    name: spelt ? shown.value : nameInQuestion(shown),
    context: passage.text.slice(0, from) + written + passage.text.slice(to),
    locate: ({ start, end }) =>
      slice(
        passage,
        passage.start + (start >= to + growth ? start - growth : Math.min(start, from)),
        passage.start + (end <= from ? end : Math.max(end - growth, to)),
      ),
  };
}

/** Mentions with the same key stand for one entity. "He" and "his" do even when nothing says who that is. */
export function entityKey(mention: Mention): string {
  return (mention.kind === 'pronoun' && !mention.antecedent ? nameInQuestion(mention) : mention.value).toLowerCase();
}

/** Every question worth asking of a passage: its anchor fits the relation, and so does some other mention. */
export function probesOf(passage: Passage, plans: readonly Plan[], onlyListed: boolean): Probe[] {
  const entities = groupBy(passage.mentions, entityKey);
  const wanted = passage.anchors.filter((mention) => canBeAskedAbout(mention) && (!onlyListed || mention.listed));
  return [...groupBy(wanted, entityKey)].flatMap(([key, mentions]) => {
    const anchor = anchorOf(mentions, passage);
    const others = passage.mentions.filter((mention) => !entities.get(key)!.includes(mention));
    const fitsAsAnchor = ({ anchorType }: Plan): boolean =>
      mentions.some((mention) => (anchorType ? mayBe(mention, anchorType) : mention.kind !== 'value'));
    return plans
      .filter(
        (plan) => fitsAsAnchor(plan) && (!plan.answerType || others.some((other) => mayBe(other, plan.answerType))),
      )
      .map((plan) => ({ passage, plan, anchor, question: plan.question(anchor.name), context: anchor.context }));
  });
}
