import { findPhrase, type EntityType } from '@askfacts/core';
import { nameWords } from '../name-words.js';
import type { Clues } from './clues.js';
import { questionsOfName } from './name-questions.js';
import { isInflectedVerb, isPastForm, PREPOSITIONS, singular, verbOfAgent } from './word-forms.js';
import { questionsOfKind, questionsOfLink, type Asking } from './word-questions.js';

export interface Proposal {
  readonly template: string;
  /** By how much it must beat the most natural wording on the examples, on a scale of 0 to 1. */
  readonly handicap: number;
}

const ADVERBS: Partial<Record<EntityType, string>> = {
  place: 'Where',
  date: 'When',
  number: 'How many',
  money: 'How much',
};
const GENERAL_KINDS: Partial<Record<EntityType, string>> = { organization: 'organization', place: 'place' };
const LINKS_USED = 3;
const RANK_HANDICAP = 0.015;
/** "Who directed" finds most screenwriters too, so a wording that only the examples support has to be clearly better. */
const UNNAMED_HANDICAP = 0.1;

/** The words of each alternative in a name: "discoverer or inventor" is two names, "language of work or name" one. */
function alternativesOf(name: string): string[][] {
  // Acronyms keep their capitals, unless the whole name is in them.
  const shouted = name.length > 4 && name === name.toUpperCase();
  const words = nameWords(name.replaceAll('/', ' or ')).map((word) =>
    /^\p{Lu}{2,}$/u.test(word) && !shouted ? word : word.toLowerCase(),
  );
  const parts = words
    .join(' ')
    .replace(/^(?:(?:is|was|has|the|an?) )+/, '')
    .split(' or ');
  return parts
    .slice(0, parts[0]!.includes(' ') ? 1 : undefined)
    .filter(Boolean)
    .map((part) => part.split(' '));
}

/** "record label" says what kind of thing its answers are; "publisher" and "named after" do not. */
function namesKind(words: readonly string[]): boolean {
  const head = words.at(-1)!;
  return (
    !words.some((word) => PREPOSITIONS.has(word) || isPastForm(word)) && !verbOfAgent(head) && !isInflectedVerb(head)
  );
}

/** Questions for a relation, worded from its names and from what its examples have in common. The likeliest come first. */
export function proposeTemplates(names: readonly string[], clues: Clues): Proposal[] {
  const { answerType = 'term' } = clues;
  const alternatives = names.flatMap(alternativesOf);
  const isValue = ['date', 'number', 'money', 'percent'].includes(answerType);
  const hasKind = answerType !== 'person' && !isValue;
  const kinds = hasKind ? clues.kinds.slice(0, 1) : [];
  const askingFor = (kind = GENERAL_KINDS[answerType]): Asking => ({
    adverb: ADVERBS[answerType],
    pronoun: answerType === 'person' ? 'Who' : 'What',
    which: hasKind && kind ? [`Which ${kind}`] : [],
  });
  const asking = askingFor(kinds[0]);
  const askingByName = askingFor(alternatives.find(namesKind)?.join(' ') ?? kinds[0]);
  const links = clues.links
    .filter(({ form, word }) => form !== 'noun' || (!isValue && singular(word) === word))
    .slice(0, LINKS_USED);
  const ofNames = alternatives.map((words) => questionsOfName(words, asking, clues));
  const ofExamples = [
    ...links.map((link) => questionsOfLink(link, askingByName)),
    ...kinds.map((kind) => questionsOfKind(kind, asking).filter((question) => !question.endsWith('have?'))),
  ];
  const isNamed = (template: string): boolean =>
    ofNames.flat().includes(template) || alternatives.some((words) => findPhrase(template, words.join(' ')).length > 0);
  const proposals = [...ofNames, ...ofExamples]
    .flatMap((list) =>
      list.map((template, rank) => ({
        template,
        handicap: RANK_HANDICAP * rank + (isNamed(template) ? 0 : UNNAMED_HANDICAP),
      })),
    )
    .sort((a, b) => a.handicap - b.handicap);
  return proposals.filter(
    ({ template }, index) => proposals.findIndex((other) => other.template === template) === index,
  );
}
