import type { Link } from './clues.js';
import { baseVerb, isPastForm } from './word-forms.js';

/** The ways to open a question, given what the answers are. */
export interface Asking {
  /** "When", "Where", "How many": what takes the place of a whole phrase, if anything does. */
  readonly adverb?: string;
  /** "Who" or "What". */
  readonly pronoun: string;
  /** "Which airport", where the kind of answer is known. */
  readonly which: readonly string[];
}

const REPLACED_BY_WHERE = new Set(['in', 'at', 'on', '']);

/** Turns the words that lead to an answer into questions: "was born in" into "Where was {subject} born?". */
export function questionsOfLink({ form, word, preposition }: Link, { adverb, pronoun, which }: Asking): string[] {
  const openers = [...which, pronoun];
  if (form === 'noun') {
    const article = preposition === 'of' && word !== 'member' ? 'the' : /^[aeiou]/.test(word) ? 'an' : 'a';
    const phrase = word === 'part' ? word : `${article} ${word}`;
    return openers.map((opener) => `${opener} is {subject} ${phrase} ${preposition}?`);
  }
  if (form === 'passive' && preposition === 'by' && word.endsWith('ed')) {
    return ['Who', ...which].map((opener) => `${opener} ${word} {subject}?`);
  }
  const [verb = '', ...rest] = word.split(' ');
  const active = [isPastForm(verb) ? 'did' : 'does', '{subject}', baseVerb(verb), ...rest].join(' ');
  const clause = form === 'passive' ? `was {subject} ${word}` : active;
  if (adverb === 'When') return [`When ${clause}?`, `In which year ${clause}?`];
  const full = openers.map((opener) => `${[opener, clause, preposition].join(' ').trim()}?`);
  const isCircumstance =
    adverb === 'Where' && REPLACED_BY_WHERE.has(preposition) && (preposition || form === 'passive');
  return isCircumstance ? [`Where ${clause}?`, ...full.slice(0, -1)] : full;
}

/** Questions that lean on the kind of the answer alone: "Which continent is {subject} in?". */
export function questionsOfKind(kind: string, { adverb }: Asking): string[] {
  const endings =
    adverb === 'Where' ? ['is {subject} in', 'is {subject} from'] : ['does {subject} have', 'is {subject} in'];
  return [...endings, 'does {subject} belong to'].map((ending) => `Which ${kind} ${ending}?`);
}
