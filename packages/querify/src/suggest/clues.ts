import { findPhrase, groupBy, overlaps, type EntityType, type SlotExample, type Span } from '@askfacts/core';
import { analyze, type Token } from '@askfacts/text';

export type Voice = 'passive' | 'active';

/** The words that lead up to an answer: "founded" and "by", "plays" and "for", "daughter" and "of". */
export interface Link {
  readonly form: Voice | 'noun';
  readonly word: string;
  /** Empty if the answer follows directly. */
  readonly preposition: string;
}

/** What a relation's examples have in common. Lists hold the commonest first. */
export interface Clues {
  /** The type of most answers, and the share of the answers that have it. */
  readonly answerType?: EntityType;
  readonly typeShare: number;
  readonly links: readonly Link[];
  /** Nouns that say what kind of thing an answer is: "airport", "family". */
  readonly kinds: readonly string[];
  /** Every verb of the sentences, in lower case, with the voice in which it first stands. */
  readonly verbs: ReadonlyMap<string, Voice>;
}

const BE = /^(?:is|are|was|were|be|been|being)$/i;
const NOMINAL = new Set(['NOUN', 'PROPN', 'ADJ', 'DET', 'NUM']);
const INTRANSITIVE = new Set('died lived worked served studied graduated competed appeared began'.split(' '));
const LONGEST_REACH = 9;

const lower = (token: Token | undefined): string => token?.text.toLowerCase() ?? '';

function voiceOf(tokens: readonly Token[], verb: number): Voice {
  if (/(?:ing|s)$/.test(lower(tokens[verb]))) return 'active';
  const before = tokens.slice(0, verb).findLast(({ pos }) => pos !== 'ADV');
  const after = tokens[verb + 1];
  if (lower(after) === 'by' || BE.test(lower(before)) || before === undefined || before.text === '(') return 'passive';
  // With no subject of its own, as in "a film released in", a past form is a participle.
  const isReduced = after?.pos === 'ADP' && ['NOUN', 'PUNCT', 'CCONJ'].includes(before.pos);
  return isReduced && !INTRANSITIVE.has(lower(tokens[verb])) ? 'passive' : 'active';
}

function linksBefore(tokens: readonly Token[], answer: number): Link[] {
  let start = answer;
  while (start > 0 && (NOMINAL.has(tokens[start - 1]!.pos) || tokens[start - 1]!.text === '-')) start--;
  const before = tokens[start - 1];
  const preposition = before?.pos === 'ADP' || /^(?:to|as|after)$/.test(lower(before)) ? lower(before) : '';
  const links: Link[] = [];
  const head = tokens[start - 2];
  if (preposition && head?.pos === 'NOUN') links.push({ form: 'noun', word: lower(head), preposition });
  const verb = tokens.slice(0, start).findLastIndex(({ pos }) => pos === 'VERB');
  const reach = preposition && preposition !== 'of' ? LONGEST_REACH : 1;
  if (verb >= 0 && start - verb <= reach) {
    const form = preposition === 'by' ? 'passive' : voiceOf(tokens, verb);
    links.push({ form, word: lower(tokens[verb]), preposition });
  }
  return links;
}

/** "The river Noord", "the Noord river", "Noord River" and "Gulf of Riga" name a kind; "a guitar player" does not. */
function kindsAround(tokens: readonly Token[], first: number, last: number): string[] {
  const beside = [
    lower(tokens[first - 2]) === 'the' && tokens[first - 1],
    lower(tokens[first - 1]) === 'the' && tokens[last + 1],
  ];
  const head = last > first ? tokens[lower(tokens[first + 1]) === 'of' ? first : last] : undefined;
  const words = [...beside.flatMap((token) => (token && token.pos === 'NOUN' ? token : [])), head].map(lower);
  return [...new Set(words)].filter((word) => /^\p{L}{3,}$/u.test(word) && !/[^s]s$/.test(word));
}

/** The items that occur at least so often, commonest first. */
function recurring<Item>(items: readonly Item[], least: number): Item[] {
  return [...groupBy(items, (item) => JSON.stringify(item)).values()]
    .filter((group) => group.length >= least)
    .sort((a, b) => b.length - a.length)
    .map(([item]) => item!);
}

export function findClues(examples: readonly SlotExample[]): Clues {
  const types: EntityType[] = [];
  const links: Link[] = [];
  // One list for each distinct answer, or a repeated "Alan Moore" would make "moore" a kind.
  const kinds = new Map<string, string[]>();
  const verbs = new Map<string, Voice>();
  for (const { sentence, answers } of examples) {
    const sentences = [...analyze(sentence)];
    const tokens = sentences.flatMap((part) => part.tokens);
    for (const [index, token] of tokens.entries()) {
      if (token.pos === 'VERB' && !verbs.has(lower(token))) verbs.set(lower(token), voiceOf(tokens, index));
    }
    const [answer] = answers.flatMap((text) => findPhrase(sentence, text)).sort((a, b) => a.start - b.start);
    if (!answer) continue;
    const inAnswer = (span: Span): boolean => overlaps(span, answer);
    const first = tokens.findIndex(inAnswer);
    const mentions = sentences.flatMap((part) => part.mentions).filter(inAnswer);
    types.push(mentions.sort((a, b) => b.text.length - a.text.length)[0]?.type ?? 'term');
    links.push(...linksBefore(tokens, first));
    kinds.set(answer.text, kindsAround(tokens, first, tokens.findLastIndex(inAnswer)));
  }
  const [answerType] = recurring(types, 1);
  return {
    answerType,
    typeShare: answerType ? types.filter((type) => type === answerType).length / types.length : 0,
    links: recurring(links, examples.length < 5 ? 1 : 2),
    kinds: recurring([...kinds.values()].flat(), examples.length < 8 ? 2 : 3),
    verbs,
  };
}
