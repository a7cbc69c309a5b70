import { Lexicon, type Word } from '../model/lexicon.js';
import { type Model, readModel, SHIPPED_MODEL } from '../model/model-file.js';
import { scoreFeatures, type Weights } from '../model/weights.js';
import { decodeLabels, labelAt, LABELS, NAME_TYPES, rangesOf, type WordRange } from './decode-labels.js';
import { gazetteerMarks, labelFeatures, mayBeInName } from './label-features.js';
import { PARTS_OF_SPEECH, tagPartsOfSpeech } from './parts-of-speech.js';
import { contextFeatures, gazetteerFeatures, spellingFeatures } from './type-features.js';

/** How much the labeller and the type classifier each count in a name's odds; fitted on development data. */
const BLEND = { labeller: 0.003, classifier: 0.55 };

/** Log-odds of each of `NAME_TYPES`. */
export interface TypeScores {
  readonly scores: readonly number[];
  /** The part of `scores` that comes from the surroundings, and so is new evidence at each mention. */
  readonly contextScores: readonly number[];
}

/** Fills `scores`, [word, label], from each word's features. A word with none is outside any name. */
export function scoreLabels(features: readonly (number[] | undefined)[], weights: Weights, scores: Float32Array): void {
  features.forEach((own, index) => {
    if (own) return scoreFeatures(weights, own, scores, index * LABELS);
    scores[index * LABELS] = 0;
    for (let label = 1; label < LABELS; label++) scores[index * LABELS + label] = -Infinity;
  });
}

export function sentenceFeatures(words: readonly Word[], lexicon: Lexicon): (number[] | undefined)[] {
  const marks = gazetteerMarks(words, lexicon);
  return words.map((_, index) => (mayBeInName(words, index) ? labelFeatures(words, marks, index) : undefined));
}

export interface TaggedNames {
  readonly ranges: readonly WordRange[];
  /** For any range. Valid until the next sentence is tagged. */
  readonly typeScores: (range: WordRange) => TypeScores;
}

/**
 * An averaged-perceptron sequence labeller (Collins 2002), as in section 2.4 of Roth et al. (2012), finds names.
 * A logistic classifier then looks at each name whole, and the two together give its type's odds.
 */
export class Tagger {
  readonly lexicon: Lexicon;
  #scores = new Float32Array(256 * LABELS);
  readonly #typeScores = new Float32Array(NAME_TYPES.length);

  constructor(private readonly model: Model) {
    this.lexicon = new Lexicon(model.tables);
  }

  partsOfSpeech(words: readonly Word[]): string[] {
    return tagPartsOfSpeech(words, this.model.partsOfSpeech).map((tag) => PARTS_OF_SPEECH[tag]!);
  }

  names(words: readonly Word[]): TaggedNames {
    const { nameLabels } = this.model;
    if (this.#scores.length < words.length * LABELS) this.#scores = new Float32Array(words.length * LABELS);
    scoreLabels(sentenceFeatures(words, this.lexicon), nameLabels, this.#scores);
    const ranges = rangesOf(decodeLabels(this.#scores, words.length, nameLabels));
    return { ranges, typeScores: (range) => this.#scoreTypes(words, range) };
  }

  #classify(features: readonly number[]): number[] {
    const { nameTypes } = this.model;
    scoreFeatures(nameTypes, features, this.#typeScores);
    return NAME_TYPES.map((_, type) => BLEND.classifier * nameTypes.scale * this.#typeScores[type]!);
  }

  #scoreTypes(words: readonly Word[], range: WordRange): TypeScores {
    const name = words.slice(range.from, range.to);
    const contextScores = this.#classify(contextFeatures(words, range));
    const ownScores = this.#classify(spellingFeatures(name).concat(gazetteerFeatures(name, this.lexicon)));
    const labellerWeight = (BLEND.labeller * this.model.nameLabels.scale) / Math.sqrt(name.length);
    const scores = NAME_TYPES.map((_, type) => {
      let labelled = 0;
      for (let index = range.from; index < range.to; index++) {
        const score = this.#scores[index * LABELS + labelAt(range, type, index)]!;
        if (score !== -Infinity) labelled += score;
      }
      return labellerWeight * labelled + contextScores[type]! + ownScores[type]!;
    });
    return { scores, contextScores };
  }
}

let shipped: Tagger | undefined;

export function shippedTagger(): Tagger {
  return (shipped ??= new Tagger(readModel(SHIPPED_MODEL)));
}
