import { splitSentences, tokenize } from '@askfacts/text';
import * as model from '@askfacts/text/model';
import { readArticles } from './data-files.js';
import { subjectOf, typedArguments, typeOfArticle } from './gazetteer.js';

/** A name whose type follows from the data at no cost. It has no gazetteer features, as the gazetteer lists it. */
export interface SilverName {
  readonly context: readonly number[];
  readonly spelling: readonly number[];
  readonly type: number;
}

const OPENING_CHARACTERS = 1500;
/** Phrases that stand where a name could, and so show the surroundings of its type. */
const STAND_INS = {
  person: /\b(?:[Hh]e|[Ss]he|him)\b/,
  organization: /\b[Tt]he (?:company|firm|band|club|corporation|organization|airline|bank)\b/,
  place: /\b[Tt]he (?:town|village|city|island)\b/,
  other: /\b[Tt]he (?:film|album|song|novel|software)\b/,
};
/** One stand-in in this many is kept, so that the types come out about even. */
const THINNING = { person: 8, organization: 1, place: 2, other: 2 };

function* example(sentence: string, name: string, kind: string, lexicon: model.Lexicon): Generator<SilverName> {
  const start = sentence.indexOf(name);
  if (start < 0) return;
  const tokens = tokenize(sentence);
  const from = tokens.findIndex((token) => token.start === start);
  const to = tokens.findIndex((token) => token.end === start + name.length) + 1;
  if (from < 0 || to <= from) return;
  const words = tokens.map(({ text }) => lexicon.word(text));
  if (model.wordAt(words, from - 1).capitalized && from > 1) return;
  if (model.wordAt(words, to).capitalized) return;
  const type = (model.NAME_TYPES as readonly string[]).indexOf(kind);
  yield {
    context: model.contextFeatures(words, { from, to }),
    spelling: model.spellingFeatures(words.slice(from, to)),
    type,
  };
}

/** Articles' own subjects, FewRel's arguments, and pronouns and descriptions in the place of names. */
export function* silverNames(data: string, lexicon: model.Lexicon): Generator<SilverName> {
  for (const { name, kind, sentence } of typedArguments(data))
    if (/^\p{Lu}/u.test(name)) yield* example(sentence, name, kind, lexicon);

  let standIns = 0;
  for (const article of readArticles(data)) {
    const kind = typeOfArticle(article);
    const subject = subjectOf(article);
    for (const { text, start } of splitSentences(article.text)) {
      if (kind && start < OPENING_CHARACTERS) yield* example(text, subject, kind, lexicon);
      for (const type of model.NAME_TYPES) {
        const standIn = STAND_INS[type].exec(text)?.[0];
        if (!standIn || standIns++ % THINNING[type] > 0) continue;
        for (const found of example(text, standIn, type, lexicon)) yield { ...found, spelling: [] };
      }
    }
  }
}
