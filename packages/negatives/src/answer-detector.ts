import { nameKey } from '@askfacts/core';
import { Passage, Spotter, valuesOf } from '@askfacts/text';
import type { KnownAnswer } from './known-answers.js';

const CAPITALISED = /\p{Lu}[\p{L}\p{M}]{2,}/gu;
const SHORTEST_STEM = 4;

function isCapitalised({ text, words }: Passage, at: number): boolean {
  return at < words.length && /\p{Lu}/u.test(text[words[at]!.start]!);
}

/** "Lund University" is another name, and no short form of "Harvard University". */
function standsAlone(passage: Passage, at: number): boolean {
  const joinsPrevious = at > 1 && isCapitalised(passage, at - 1);
  const joinsNext = isCapitalised(passage, at + 1) || passage.words[at + 1]?.key === 'of';
  return isCapitalised(passage, at) && !joinsPrevious && !joinsNext;
}

/** Tells whether a sentence holds any of an entity's answers, even in part or less precisely. It errs towards yes. */
export class AnswerDetector {
  readonly #spotter = new Spotter<true>();
  /** A scorer or a reader need not respect word edges, so main names are ruled out as plain strings too. */
  readonly #strings: string[] = [];
  /** "Berg" for Tom Berg, "Harvard" for Harvard University. */
  readonly #parts = new Set<string>();
  /** "Cana" for Canada, which finds "Canadian". */
  readonly #stems = new Set<string>();
  readonly #ownWords: readonly string[];

  constructor(entity: string, answers: readonly KnownAnswer[]) {
    this.#ownWords = nameKey(entity).split(' ');
    for (const { names, kind } of answers) {
      // An answer with no name cannot be shown to be absent: every sentence holds the empty string.
      const [main = ''] = names;
      this.#strings.push(main.toLowerCase());
      this.#spotter.addObject(names, kind, true);
      for (const value of valuesOf(main, kind))
        if (/^\d{4}-/.test(value)) this.#spotter.addNames([value.slice(0, 4)], true);
      for (const name of names.filter((each) => !/\d{4}/.test(each))) {
        for (const part of name.match(CAPITALISED) ?? []) this.#parts.add(nameKey(part));
        if (/^\p{L}{4,}$/u.test(name))
          this.#stems.add(nameKey(name).slice(0, Math.max(SHORTEST_STEM, name.length - 2)));
      }
    }
  }

  detects(sentence: string): boolean {
    if (this.#strings.length === 0) return false;
    const lowerCase = sentence.toLowerCase();
    if (this.#strings.some((string) => lowerCase.includes(string))) return true;
    const passage = new Passage(sentence);
    return (
      this.#spotter.find(passage).length > 0 ||
      passage.words.some(
        ({ key }, at) =>
          (this.#hasStem(key) || (this.#parts.has(key) && standsAlone(passage, at))) && !this.#ownWords.includes(key),
      )
    );
  }

  #hasStem(key: string): boolean {
    for (let length = SHORTEST_STEM; length <= key.length && this.#stems.size > 0; length++) {
      if (this.#stems.has(key.slice(0, length))) return true;
    }
    return false;
  }
}
