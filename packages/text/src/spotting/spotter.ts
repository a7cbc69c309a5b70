import type { Triple } from '@askfacts/core';
import { type Passage, wordsOf } from './passage.js';
import { dateReadings, numberReadings, PLAIN_INTEGER } from './readings.js';

export interface Spot<Tag> {
  readonly start: number;
  readonly end: number;
  readonly tag: Tag;
}

interface Name<Tag> {
  readonly tag: Tag;
  /** What the text must look like as well, where letter case tells a name from a word. */
  readonly shape: RegExp | undefined;
}

export interface NameOptions {
  /** Whether a name with a capital is found only where the text has one: "Apple", but not "apple". */
  readonly keepCapitals?: boolean;
}

const NO_NAMES: readonly never[] = [];
const HAS_CAPITAL = /\p{Lu}/u;
const NO_LOWER_CASE = /^\P{Ll}*$/u;

/** "US" is not "us", and "It" is not "it". */
function shapeOf(name: string, { keepCapitals }: NameOptions): RegExp | undefined {
  const isShort = name.length <= 3;
  if (!(isShort || keepCapitals) || !HAS_CAPITAL.test(name)) return undefined;
  return isShort && NO_LOWER_CASE.test(name) ? NO_LOWER_CASE : HAS_CAPITAL;
}

/** "Mercury (planet)" is also written "Mercury", and "Acme Inc." without its stop. */
function spellingsOf(name: string): string[] {
  const bare = name.replace(/(?<=\S) \([^()]+\)$|(?<=\p{L}\p{L})\.$/u, '');
  return bare === name ? [name] : [name, bare];
}

/** Wikidata lists codes such as "be" and "no" among a country's aliases. */
const isCode = (alias: string): boolean => /^(?:[a-z]{1,3}|.)$/.test(alias);

/** Finds known names, dates and numbers in a text, on word edges, in time that does not grow with their number. */
export class Spotter<Tag> {
  /** By the keys of a name's words. Each proper prefix of a name is here too, so that a search knows to go on. */
  readonly #names = new Map<string, readonly Name<Tag>[]>();
  readonly #values = new Map<string, Tag[]>();

  /** Adds a main name and its aliases. */
  addNames(names: readonly string[], tag: Tag, options: NameOptions = {}): this {
    for (const name of names.filter((each, index) => index === 0 || !isCode(each)).flatMap(spellingsOf)) {
      let key = '';
      for (const word of wordsOf(name)) {
        if (key !== '' && !this.#names.has(key)) this.#names.set(key, NO_NAMES);
        key = key === '' ? word.key : `${key} ${word.key}`;
      }
      if (key !== '')
        this.#names.set(key, [...(this.#names.get(key) ?? NO_NAMES), { tag, shape: shapeOf(name, options) }]);
    }
    return this;
  }

  /** Adds a fact's object by its names. A date or a number is then found in any spelling. */
  addObject(names: readonly string[], kind: Triple['kind'], tag: Tag): this {
    const first = names[0]?.normalize('NFKC') ?? '';
    const yearBeforeChrist = kind === 'date' && /^-0*(\d+)/.exec(first)?.[1];
    if (yearBeforeChrist) return this.addNames([`${yearBeforeChrist} BC`, `${yearBeforeChrist} BCE`], tag);
    const values = valuesOf(first, kind);
    for (const value of values) this.#values.set(value, [...(this.#values.get(value) ?? []), tag]);
    // As a name, 12 would be found in "12 May" and "12 million".
    const isFigure = values.length > 0 && /^[\d\s.,+/-]+$/.test(first);
    return this.addNames(isFigure ? names.slice(1) : names, tag);
  }

  /** Every occurrence, those inside others too: in the order of the text, the longest first. */
  find(passage: Passage): Spot<Tag>[] {
    const spots: Spot<Tag>[] = [];
    const { words, text } = passage;
    for (let first = 0; first < words.length; first++) {
      let { key } = words[first]!;
      for (let last = first, names; (names = this.#names.get(key)); key += ` ${words[last]!.key}`) {
        const [start, end] = [words[first]!.start, words[last]!.end];
        for (const { tag, shape } of names)
          if (!shape || shape.test(text.slice(start, end))) spots.push({ start, end, tag });
        if (++last === words.length) break;
      }
    }
    for (const { start, end, values } of this.#values.size > 0 ? passage.quantities : []) {
      for (const value of values) for (const tag of this.#values.get(value) ?? []) spots.push({ start, end, tag });
    }
    return spots.sort((a, b) => a.start - b.start || b.end - a.end);
  }
}

/** The dates and numbers that an object can stand for. A bare year counts as a number. */
export function valuesOf(object: string, kind: Triple['kind']): string[] {
  if (kind === 'entity' || kind === 'text' || /^\p{Lu}\D*$/u.test(object)) return [];
  if (PLAIN_INTEGER.test(object) || /^\d{4}-\d\d-\d\d$/.test(object)) return [object];
  if (kind === 'number') return numberReadings(object).slice(0, 1);
  const dates = /\d/.test(object) ? dateReadings(object) : [];
  const values = dates.length > 0 ? dates.map((date) => date.replace(/^0+(?=\d+$)/, '')) : numberReadings(object);
  return [...new Set(values)];
}
