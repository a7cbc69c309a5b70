import type { EntityType, Span } from '@askfacts/core';
import type { TypeOdds } from '../mention.js';
import type { Gender } from '../model/lexicon.js';
import { softmax } from '../model/weights.js';
import { NAME_TYPES } from '../tagging/decode-labels.js';

export interface Typed {
  readonly type: EntityType;
  readonly typeOdds: TypeOdds;
}

const LEAST_ODDS = 0.005;

export function typedByScores(scores: readonly number[]): Typed {
  const odds = softmax(scores);
  const typeOdds: TypeOdds = {};
  NAME_TYPES.forEach((type, index) => {
    if (odds[index]! >= LEAST_ODDS) typeOdds[type] = Math.round(odds[index]! * 1000) / 1000;
  });
  return { type: NAME_TYPES[odds.indexOf(Math.max(...odds))]!, typeOdds };
}

export function typedAs(type: EntityType): Typed {
  return { type, typeOdds: { [type]: 1 } };
}

function decay(rate: number): (age: number) => number {
  const powers = Array.from({ length: 128 }, (_, age) => rate ** age);
  return (age) => (age < powers.length ? powers[age]! : 0);
}

/** Each sentence leaves this much of a mention's pull, in the short term and in the long. */
const shortDecay = decay(0.5);
const longDecay = decay(0.92);
const LONG_SHARE = 0.08;

/** Something that a document talks about. */
export class Referent {
  listed = false;
  plural = false;
  /** Known from a pronoun, title or noun. */
  gender: Gender;
  /** Guessed from a given name. */
  likelyGender: Gender;
  /** The name's words in lookup form. */
  words: readonly string[] = [];
  /** Common nouns that it has been called by. */
  readonly nouns: string[] = [];
  lastSentence = 0;
  #shortTerm = 0;
  #longTerm = 0;

  /** One with no `name` ("his mother") resolves nothing, but keeps pronouns from going to the wrong name. */
  constructor(
    readonly typed: Typed,
    readonly name?: Span,
    readonly value = '',
  ) {}

  odds(type: EntityType): number {
    return this.typed.typeOdds[type] ?? 0;
  }

  mention(sentence: number, weight: number): void {
    const age = sentence - this.lastSentence;
    const carried = this.#shortTerm * shortDecay(age);
    // Many mentions in one sentence count for little more than the strongest.
    this.#shortTerm = Math.max(carried, weight) + Math.min(carried, weight) / 2;
    this.#longTerm = this.#longTerm * longDecay(age) + weight;
    this.lastSentence = sentence;
  }

  salience(sentence: number): number {
    const age = sentence - this.lastSentence;
    return this.#shortTerm * shortDecay(age) + LONG_SHARE * Math.min(this.#longTerm * longDecay(age), 12);
  }

  addNoun(noun: string): void {
    if (this.nouns.length < 8 && !this.nouns.includes(noun)) this.nouns.push(noun);
  }
}
