import type { Referent } from './referent.js';

const RECENT_REFERENTS = 40;
const TOPIC_BONUS = 0.8;
/** A topic that goes unmentioned for this many sentences is one no more. */
const TOPIC_LIFE = 12;
const LEAST_SCORE = 0.3;
/** The winner must lead by this factor: no answer is better than a wrong one. */
const LEAD = 1.2;

/** What is in the reader's mind at a point in a document. */
export class Discourse {
  sentence = 0;
  /** The first named subject. */
  topic: Referent | undefined;
  /** Who "I" is, outside quotations. */
  narrator: Referent | undefined;
  #recent: Referent[] = [];

  mention(referent: Referent, weight: number): void {
    referent.mention(this.sentence, weight);
    if (this.#recent.includes(referent)) return;
    if (this.#recent.length < RECENT_REFERENTS) return void this.#recent.push(referent);
    let weakest = 0;
    let least = Infinity;
    this.#recent.forEach((other, index) => {
      const salience = this.salience(other);
      if (salience < least) [weakest, least] = [index, salience];
    });
    this.#recent[weakest] = referent;
  }

  forget(referent: Referent): void {
    this.#recent = this.#recent.filter((other) => other !== referent);
  }

  salience(referent: Referent): number {
    const isTopic = referent === this.topic && this.sentence - referent.lastSentence <= TOPIC_LIFE;
    return referent.salience(this.sentence) + (isTopic ? TOPIC_BONUS : 0);
  }

  /** The referent whose salience times `fit` clearly beats the rest. */
  choose(fit: (referent: Referent) => number, among: readonly Referent[] = this.#recent): Referent | undefined {
    let best: Referent | undefined;
    let [top, second] = [0, 0];
    for (const referent of among) {
      const factor = fit(referent);
      const score = factor && factor * this.salience(referent);
      if (score > top) [best, top, second] = [referent, score, top];
      else if (score > second) second = score;
    }
    return top >= LEAST_SCORE && top >= LEAD * second ? best : undefined;
  }
}
