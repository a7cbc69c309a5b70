import lemmatize from 'wink-lemmatizer';

export const PREPOSITIONS = new Set('of by in at on to for from with into after as under about against'.split(' '));

const IRREGULAR_VERBS = new Map(
  Object.entries({ birth: 'born', death: 'died', burial: 'buried', inception: 'founded' }),
);

export const baseVerb = (word: string): string => lemmatize.verb(word);
export const singular = (word: string): string => lemmatize.noun(word);
export const isInflectedVerb = (word: string): boolean => baseVerb(word) !== word;
export const isPastForm = (word: string): boolean => isInflectedVerb(word) && !/(?:s|ing)$/.test(word);

/** "published" for "publisher". */
export function verbOfAgent(noun: string): string | undefined {
  const verb = noun.replace(/(?<=.{3})[eo]r$/, 'ed');
  return verb !== noun && isPastForm(verb) && !isPastForm(`${noun}ed`) ? verb : undefined;
}

/** "launched" for "launch", "published" for "publication", "born" for "birth". */
export function verbOfEvent(noun: string): string | undefined {
  const guesses = [
    noun.replace(/ication$/, 'ished'),
    noun.replace(/(?<=.{4})ation$/, 'ed'),
    noun.replace(/(?:ion|ment|al|(?<=er)y|ing)$/, 'ed'),
    noun.replace(/e?$/, 'ed'),
  ];
  return IRREGULAR_VERBS.get(noun) ?? guesses.find((guess) => guess !== noun && isPastForm(guess));
}
