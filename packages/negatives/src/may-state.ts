import { nameKey } from '@askfacts/core';
import { Passage, Spotter, valuesOf } from '@askfacts/text';
import type { KnownAnswer } from './known-answers.js';

const CAPITALISED = /\p{Lu}[\p{L}\p{M}]{2,}/gu;
const SHORTEST_STEM = 4;

/** "Voss" for Tom Voss, "Harvard" for Harvard University, "Canadian" for Canada; but not a part of the entity's own name. */
function holdsPartOf(names: readonly string[], entity: string, { text, words }: Passage): boolean {
  const own = nameKey(entity).split(' ');
  const parts = names.flatMap((name) => name.match(CAPITALISED) ?? []).map(nameKey);
  const stems = names
    .filter((name) => /^\p{L}{4,}$/u.test(name))
    .map((name) => nameKey(name).slice(0, Math.max(SHORTEST_STEM, name.length - 2)));
  const isCapitalised = (at: number): boolean => at < words.length && /\p{Lu}/u.test(text[words[at]!.start]!);
  // "Lund University" is another name, and no short form of "Harvard University".
  const standsAlone = (at: number): boolean =>
    isCapitalised(at) && !(at > 1 && isCapitalised(at - 1)) && !isCapitalised(at + 1) && words[at + 1]?.key !== 'of';
  return words.some(
    ({ key }, at) =>
      !own.includes(key) && (stems.some((stem) => key.startsWith(stem)) || (parts.includes(key) && standsAlone(at))),
  );
}

/** Whether a sentence holds any of the answers, even in part or less precisely. It errs towards yes. */
export function mayState(sentence: string, entity: string, answers: readonly KnownAnswer[]): boolean {
  if (answers.length === 0) return false;
  const spotter = new Spotter<true>();
  const lowerCase = sentence.toLowerCase();
  for (const { names, kind } of answers) {
    // A scorer or a reader need not respect word edges, so the main name is ruled out as a plain string too.
    if (names[0] !== undefined && lowerCase.includes(names[0].toLowerCase())) return true;
    spotter.addObject(names, kind, true);
    for (const value of valuesOf(names[0] ?? '', kind)) {
      if (/^\d{4}-/.test(value)) spotter.addNames([value.slice(0, 4)], true);
    }
  }
  const passage = new Passage(sentence);
  const names = answers.flatMap((answer) => answer.names).filter((name) => !/\d{4}/.test(name));
  return spotter.find(passage).length > 0 || holdsPartOf(names, entity, passage);
}
