import type { Clues, Voice } from './clues.js';
import {
  baseVerb,
  isInflectedVerb,
  isPastForm,
  PREPOSITIONS,
  singular,
  verbOfAgent,
  verbOfEvent,
} from './word-forms.js';
import { questionsOfKind, questionsOfLink, type Asking } from './word-questions.js';

/** Heads that "when" or "where" says better: "date of birth", "launch site". */
const CIRCUMSTANCE = /^(?:date|time|year|place|location|site|city)$/;

const asked = (asking: Asking, kind: string): Asking =>
  kind ? { ...asking, which: [`Which ${kind.replace(/^(?:the|an?) /, '')}`] } : asking;

/** The voice that the examples use, or else each that the form allows. */
function voicesOf(verb: string, { verbs }: Clues, allowed: readonly Voice[]): readonly Voice[] {
  const attested = verbs.get(verb);
  return attested ? [attested] : isPastForm(verb) ? allowed : ['active'];
}

/** "acquired", "named after", "plays for", "located on astronomical body". */
function fromVerb(words: readonly string[], asking: Asking, clues: Clues): string[] {
  const split = words.findIndex((word) => PREPOSITIONS.has(word));
  const [verb = '', ...object] = words;
  if (split < 0) {
    const voices = asking.adverb === 'When' ? voicesOf(verb, clues, ['passive', 'active']) : (['active'] as const);
    return voices.flatMap((form) =>
      questionsOfLink({ form, word: verb, preposition: '' }, asked(asking, object.join(' '))),
    );
  }
  const link = { word: words.slice(0, split).join(' '), preposition: words[split]! };
  // "She named it after" in one example does not make "named after" active.
  const isPassive = link.preposition === 'by' || clues.verbs.get(verb) === 'passive';
  const voices: Voice[] = isPassive ? ['passive'] : isPastForm(verb) ? ['passive', 'active'] : ['active'];
  return voices.flatMap((form) => questionsOfLink({ ...link, form }, asked(asking, words.slice(split + 1).join(' '))));
}

/** "publisher", "record label", "place of birth". */
function fromNoun(words: readonly string[], asking: Asking, clues: Clues): string[] {
  const phrase = words.join(' ');
  const headWords = words.includes('of') ? words.slice(0, words.indexOf('of')) : words;
  const head = headWords.at(-1)!;
  const be = singular(head) === head ? 'is' : 'are';
  if (asking.adverb?.startsWith('How')) {
    const counted = phrase.replace(/^number of /, '');
    const fits = asking.adverb === 'How much' || singular(words.at(-1)!) !== words.at(-1);
    return [
      ...(fits ? [`${asking.adverb} ${counted} does {subject} have?`] : []),
      `What ${be} the ${phrase} of {subject}?`,
    ];
  }
  const agentVerb = verbOfAgent(head);
  const pronoun = agentVerb ? 'Who' : asking.pronoun;
  const plain = [`${pronoun} ${be} the ${phrase} of {subject}?`, `${pronoun} ${be} {subject}'s ${phrase}?`];
  if (agentVerb) return [...questionsOfLink({ form: 'passive', word: agentVerb, preposition: 'by' }, asking), ...plain];

  const event = words.findLast((word) => !CIRCUMSTANCE.test(word));
  const isCircumstance = asking.adverb === 'When' || CIRCUMSTANCE.test(head);
  const word = isCircumstance && event ? verbOfEvent(event) : undefined;
  if (word) {
    const voices = voicesOf(word, clues, [word.startsWith(event!) || word === 'died' ? 'active' : 'passive']);
    return [...voices.flatMap((form) => questionsOfLink({ form, word, preposition: 'in' }, asking)), ...plain];
  }
  if (asking.adverb === 'When') return [`When was the ${phrase} of {subject}?`, ...plain];
  if (isCircumstance && event && asking.adverb === 'Where') {
    const thing = `${singular(event) === event ? 'is' : 'are'} the ${event} of {subject}`;
    return [`Where ${thing}?`, `In which city ${thing}?`, ...plain];
  }
  // A doubtful "person" may be a family or a band.
  if (pronoun === 'Who' && clues.typeShare >= 0.7) return plain;
  const kind = [...headWords.slice(0, -1), singular(head)].join(' ');
  return [`What ${be} the ${phrase} of {subject}?`, ...questionsOfKind(kind, asking), ...plain];
}

/** Words a relation's name, in lower-case words, as questions. */
export function questionsOfName(words: readonly string[], asking: Asking, clues: Clues): string[] {
  const [first = '', second] = words;
  const split = words.findIndex((word) => PREPOSITIONS.has(word));
  const preposition = words[split] ?? '';
  const [before, after] = [words.slice(0, split).join(' '), words.slice(split + 1)];
  if (split === 0) return [`${after.length > 0 ? `Which ${after.join(' ')}` : asking.pronoun} is {subject} ${first}?`];

  const isPresentVerb = first.endsWith('s') && isInflectedVerb(first) && !['by', 'of'].includes(preposition);
  if (isPastForm(first) || (isPresentVerb && split > 0)) return fromVerb(words, asking, clues);
  if (second && isPastForm(second)) {
    // "award received" and "languages spoken" name the answer first.
    return questionsOfLink({ form: 'active', word: second, preposition: '' }, asked(asking, singular(first)));
  }
  if (split < 0) {
    // "crosses" is a verb and "characters" is not, which only the reader can tell if the examples do not.
    const asVerb = isPresentVerb ? fromVerb(words, asking, clues) : [];
    const isAttested = clues.verbs.has(first) || clues.verbs.has(baseVerb(first));
    return isAttested && isPresentVerb ? asVerb : [...fromNoun(words, asking, clues), ...asVerb];
  }
  if (preposition === 'by') return ['wrote', 'made'].map((verb) => `Who ${verb} the ${before} of {subject}?`);
  // "member of sports team" names the answer last, "place of birth" first.
  if (preposition === 'of' && after.length > 0 && !/^(?:member|part|participant)$/.test(before)) {
    return fromNoun(after[0] === 'the' ? words.slice(0, split) : words, asking, clues);
  }
  const asNoun = questionsOfLink({ form: 'noun', word: before, preposition }, asked(asking, after.join(' ')));
  // Before any other preposition, the word is more often an adjective: "present in", "responsible for".
  const asAdjective = asNoun.map((question) => question.replace(/(?<=\{subject\}) an? /, ' '));
  return preposition === 'of' ? asNoun : [...asAdjective, ...asNoun];
}
