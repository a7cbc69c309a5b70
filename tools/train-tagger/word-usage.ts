import { splitSentences, tokenize } from '@askfacts/text';
import * as model from '@askfacts/text/model';
import { type Article, sum, tally } from './data-files.js';
import type { TaggedSentence } from './wink-teacher.js';

const LEAST_COUNT = 3;
const [CAPITALIZED, LOWER_CASE, OPENING] = [0, 1, 2];

function countCasings(articles: readonly Article[]): Map<string, number[]> {
  const spellings = new Map<string, number[]>();
  for (const { text } of articles) {
    for (const sentence of splitSentences(text))
      tokenize(sentence.text).forEach((token, index) => tally(spellings, token.text, Number(index === 0), 2));
  }
  const casings = new Map<string, number[]>();
  for (const [spelling, [inside, opening]] of spellings) {
    const form = model.lookupForm(spelling);
    const counts = casings.get(form) ?? [0, 0, 0];
    counts[/\p{Lu}/u.test(spelling) ? CAPITALIZED : LOWER_CASE]! += inside!;
    counts[OPENING]! += opening!;
    casings.set(form, counts);
  }
  return casings;
}

/** How often each word is written in lower case, and with which parts of speech. */
export function buildUsage(articles: readonly Article[], tagged: readonly TaggedSentence[]): model.LookupTable {
  const tagCounts = new Map<string, number[]>();
  for (const { tokens, tags } of tagged) {
    tokens.forEach((token, index) => {
      if (token === 'I' || !/\p{Lu}/u.test(token))
        tally(tagCounts, model.lookupForm(token), tags[index]!, model.PARTS_OF_SPEECH.length);
    });
  }
  const entries = new Map<number, number>();
  for (const [form, casings] of countCasings(articles)) {
    const count = sum(casings);
    if (count < LEAST_COUNT) continue;
    const share = casings[LOWER_CASE]! / (count - casings[OPENING]! || 1);
    const tags = tagCounts.get(form);
    const usual = tags ? model.indexOfLargest(tags) : -1;
    const usage = {
      tag: usual + 1,
      fixed: Number(tags !== undefined && sum(tags) >= 10 && tags[usual]! >= 0.99 * sum(tags)),
      verb: Number(Boolean(tags?.[model.PARTS_OF_SPEECH.indexOf('VERB')])),
      lowerCase: 1 + [0.02, 0.3, 0.7, 0.93].filter((step) => share > step).length,
      frequency: 1 + [60, 1000].filter((step) => count >= step).length,
    };
    entries.set(model.hashText(form), model.packUsage(usage));
  }
  return model.buildTable(entries);
}
