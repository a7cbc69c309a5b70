import { analyzeWith, NAME_TYPES, type Tagger } from '@askfacts/text/model';
import type { LabelledDocument } from './corpora.js';

export interface Scores {
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
}

export function scoresOf(right: number, found: number, wanted: number): Scores {
  return { precision: (100 * right) / found, recall: (100 * right) / wanted, f1: (200 * right) / (found + wanted) };
}

export interface NameScores {
  /** Both edges and the type must be right. */
  readonly typed: Scores;
  readonly untyped: Scores;
  /** For each name with the right edges: the odds given to its likeliest type, and whether that was right. */
  readonly odds: readonly (readonly [number, boolean])[];
}

/** Scores the names that `analyze` gives, with each document's sentences a paragraph apart. */
export function scoreNames(documents: readonly LabelledDocument[], tagger: Tagger): NameScores {
  let [found, wanted] = [0, 0];
  const odds: [number, boolean][] = [];
  for (const document of documents) {
    const gold = new Map<string, string>();
    let text = '';
    for (const { text: sentence, tokens, names } of document) {
      for (const { from, to, type } of names)
        gold.set(`${text.length + tokens[from]!.start}-${text.length + tokens[to - 1]!.end}`, NAME_TYPES[type]!);
      text += `${sentence}\n\n`;
    }
    wanted += gold.size;
    for (const { mentions } of analyzeWith(tagger, text)) {
      for (const { start, end, type, typeOdds } of mentions.filter(({ kind }) => kind === 'name')) {
        found++;
        const goldType = gold.get(`${start}-${end}`);
        if (goldType) odds.push([typeOdds[type]!, goldType === type]);
      }
    }
  }
  const right = odds.filter(([, isRight]) => isRight).length;
  return { typed: scoresOf(right, found, wanted), untyped: scoresOf(odds.length, found, wanted), odds };
}
