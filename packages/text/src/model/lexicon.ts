import { hashText, mix } from './hash.js';
import { lookUp } from './lookup-table.js';
import type { Tables } from './model-file.js';

/** The bits of a value in the `names` table. */
export const NAME_FLAGS = {
  person: 1,
  organization: 2,
  place: 4,
  other: 8,
  city: 16,
  region: 32,
  country: 64,
  nationality: 128,
  /** A region of a country whose regions are better known than their namesake towns. */
  state: 256,
} as const;

/** How a lower-cased word is used in running text. All zero for a word that was never seen. */
export interface Usage {
  /** 1 + the index of its usual part of speech. */
  readonly tag: number;
  /** 1 if it always takes that one. */
  readonly fixed: number;
  /** 1 if it is sometimes a verb. */
  readonly verb: number;
  /** From 1, always capitalised in mid-sentence, to 5, never. */
  readonly lowerCase: number;
  /** From 1, rare, to 3, among the commonest. */
  readonly frequency: number;
}

export function packUsage({ tag, fixed, verb, lowerCase, frequency }: Usage): number {
  return tag | (fixed << 5) | (verb << 6) | (lowerCase << 7) | (frequency << 10);
}

/** What a word's GloVe vector says of it. */
export interface VectorClass {
  /** From 1; clusters that agree above the lowest `FINE_CLUSTER_BITS` are neighbours. */
  readonly cluster: number;
  /** From 1: the name type that it suggests, and how firmly. */
  readonly leaning: number;
}

export const FINE_CLUSTER_BITS = 5;

export function packVectorClass({ cluster, leaning }: VectorClass): number {
  return cluster | (leaning << 11);
}

export const GENDERS = [undefined, 'male', 'female'] as const;
export type Gender = (typeof GENDERS)[number];

/** A token's form with all that the tables say of it. Fields that are not text are hashes or small codes. */
export interface Word extends Usage, VectorClass {
  readonly text: string;
  readonly lower: string;
  readonly id: number;
  /** `id` for a common word, else 0. Pairs of words are too many to learn for the rest. */
  readonly commonId: number;
  readonly capitalized: boolean;
  readonly shape: number;
  readonly prefix: number;
  /** Of 2, 3 and 4 letters. */
  readonly suffixes: readonly [number, number, number];
  /** Brown cluster path prefixes of 4, 6, 10 and 20 bits. */
  readonly brown: readonly [number, number, number, number];
  /** `NAME_FLAGS` of the word alone, and of longer names that it starts and ends. */
  readonly alone: number;
  readonly starts: number;
  readonly ends: number;
}

export const STARTS_NAME = 1;
export const ENDS_NAME = 2;

const PLAIN_MARKS: Readonly<Record<string, string>> = { '“': '"', '”': '"', '‘': "'", '—': '–', '--': '–' };
const CACHED_WORDS = 50_000;

/** The form under which a token is looked up: lower case, no accents, plain quotes, any digit as 0. */
export function lookupForm(text: string): string {
  if (/^[A-Za-z]+$/.test(text)) return text.toLowerCase();
  const plain = Object.hasOwn(PLAIN_MARKS, text) ? PLAIN_MARKS[text]! : text;
  return plain
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}\u00ad]/gu, '')
    .replace(/’/g, "'")
    .replace(/\d/g, '0');
}

function shapeOf(text: string): string {
  if (/^[a-z]{2,}$/.test(text)) return 'xx';
  if (/^[A-Z][a-z]{2,}$/.test(text)) return 'Xxx';
  return text
    .replace(/\p{M}/gu, '')
    .replace(/\p{Ll}/gu, 'x')
    .replace(/\p{Lu}/gu, 'X')
    .replace(/\p{Lo}/gu, 'o')
    .replace(/\d/g, '0')
    .replace(/([Xxo])\1{2,}/g, '$1$1');
}

function pathPrefix(path: number, bits: number): number {
  return path >>> Math.max(0, 31 - Math.clz32(path) - bits);
}

export class Lexicon {
  #cache = new Map<string, Word>();

  constructor(readonly tables: Tables) {}

  word(text: string): Word {
    let word = this.#cache.get(text);
    if (!word) {
      if (this.#cache.size >= CACHED_WORDS) this.#cache = new Map();
      // A slice would keep its whole document alive for as long as it is cached.
      word = this.#describe(text.length > 12 ? [...text].join('') : text);
      this.#cache.set(word.text, word);
    }
    return word;
  }

  /** `NAME_FLAGS` of a whole name. */
  nameFlags(words: readonly Word[]): number {
    return lookUp(this.tables.names, nameKey(words));
  }

  genderOf(givenName: Word): Gender {
    return GENDERS[lookUp(this.tables.genders, givenName.id)];
  }

  #describe(text: string): Word {
    const { usage, vectors, names, clusters, clusterPaths } = this.tables;
    const lower = lookupForm(text);
    const id = hashText(lower);
    const use = lookUp(usage, id);
    const vector = lookUp(vectors, id);
    const path = clusterPaths[lookUp(clusters, hashText(text))] ?? 0;
    return {
      text,
      lower,
      id,
      commonId: use >> 10 === 3 ? id : 0,
      capitalized: /\p{Lu}/u.test(text),
      shape: hashText(shapeOf(Object.hasOwn(PLAIN_MARKS, text) ? lower : text)),
      prefix: hashText(lower.slice(0, 3)),
      suffixes: [hashText(lower.slice(-2)), hashText(lower.slice(-3)), hashText(lower.slice(-4))],
      brown: [pathPrefix(path, 4), pathPrefix(path, 6), pathPrefix(path, 10), pathPrefix(path, 20)],
      tag: use & 31,
      fixed: (use >> 5) & 1,
      verb: (use >> 6) & 1,
      lowerCase: (use >> 7) & 7,
      frequency: use >> 10,
      cluster: vector & 2047,
      leaning: vector >> 11,
      alone: lookUp(names, mix(0, id)),
      starts: lookUp(names, mix(STARTS_NAME, id)),
      ends: lookUp(names, mix(ENDS_NAME, id)),
    };
  }
}

export function nameKey(words: readonly Pick<Word, 'id'>[]): number {
  return words.reduce((key, { id }) => mix(key, id), 0);
}

/** Stands beyond both ends of a sentence. */
export const EDGE: Word = {
  text: '',
  lower: '',
  id: 1,
  commonId: 1,
  capitalized: false,
  shape: 1,
  prefix: 1,
  suffixes: [1, 1, 1],
  brown: [0, 0, 0, 0],
  tag: 0,
  fixed: 0,
  verb: 0,
  lowerCase: 0,
  frequency: 0,
  cluster: 0,
  leaning: 0,
  alone: 0,
  starts: 0,
  ends: 0,
};

/** The word at an index that may lie outside the sentence. */
export function wordAt(words: readonly Word[], index: number): Word {
  return index >= 0 && index < words.length ? words[index]! : EDGE;
}
