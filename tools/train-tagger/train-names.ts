import { type Random, seededRandom, shuffled } from '@askfacts/core';
import * as model from '@askfacts/text/model';
import { type LabelledDocument, readFewNerd, readReDocRed } from './corpora.js';
import { disguise } from './disguise.js';
import { type NameExample, toExample } from './name-examples.js';
import { AveragedPerceptron, quantize } from './perceptron.js';
import { silverNames } from './silver-names.js';

const { LABELS } = model;
const LABEL_ROWS = 80_021;
const TYPE_ROWS = 130_003;
const EPOCHS = 8;
/** Wrong labels get this head start in training, so that right ones learn to win by a margin. */
const MARGIN = 100;
const NAME_DROPOUT = 0.15;
const LEARNING_RATE = 0.1;
const SILVER_PER_SENTENCE = 2;
/** Re-DocRED's documents before this one are for scoring and tuning. */
const FIRST_TRAINING_DOCUMENT = 150;
const FEATURE_DROPOUT = 0.2;
const CONTEXT_ONLY_SHARE = 0.3;

/** Now and then hides what the tables know of a sentence's names. */
function withDropout({ words }: NameExample, random: Random): readonly model.Word[] {
  if (random() >= NAME_DROPOUT) return words;
  return words.map((word) =>
    word.capitalized && word.lowerCase <= 2 && random() < 0.7 ? disguise(word, random) : word,
  );
}

/** Where labels are partly known, the target is the best labelling that agrees with what is known. */
function learnLabels(
  perceptron: AveragedPerceptron,
  features: (number[] | undefined)[],
  allowed: readonly number[],
): void {
  const scores = new Float32Array(features.length * LABELS);
  model.scoreLabels(features, perceptron, scores);
  const shiftWrongLabels = (change: number): void =>
    allowed.forEach((labels, index) => {
      for (let label = 0; label < LABELS; label++)
        if (!(labels & (1 << label))) scores[index * LABELS + label]! += change;
    });
  shiftWrongLabels(MARGIN);
  const guess = model.decodeLabels(scores, features.length, perceptron);
  if (guess.every((label, index) => allowed[index]! & (1 << label))) return;
  shiftWrongLabels(-Infinity);
  const target = model.decodeLabels(scores, features.length, perceptron);
  for (const [labels, change] of [
    [target, 1],
    [guess, -1],
  ] as const) {
    labels.forEach((label, index) => {
      if (target[index] !== guess[index]) perceptron.update(features[index] ?? [], label, change);
      if (target[index] !== guess[index] || target[index - 1] !== guess[index - 1])
        perceptron.update([model.transitionFeature(labels[index - 1] ?? 0)], label, change);
    });
  }
}

/** Softmax regression by AdaGrad. */
class TypeClassifier implements model.Weights {
  readonly classes = model.NAME_TYPES.length;
  readonly scale = 1;
  readonly values = new Float32Array(TYPE_ROWS * this.classes);
  readonly #squares = new Float32Array(this.values.length).fill(1);
  readonly #scores = new Float32Array(this.classes);

  learn(features: readonly number[], type: number): void {
    model.scoreFeatures(this, features, this.#scores);
    const errors = model.softmax([...this.#scores]).map((probability, label) => Number(label === type) - probability);
    for (const feature of features) {
      const row = model.rowOf(this, feature);
      for (let label = 0; label < this.classes; label++) {
        this.#squares[row + label]! += errors[label]! ** 2;
        this.values[row + label]! += (LEARNING_RATE * errors[label]!) / Math.sqrt(this.#squares[row + label]!);
      }
    }
  }
}

/**
 * Corpora differ in what they call a name. Features that only one corpus has take up its habits (Daumé 2007), and are
 * never seen again after training.
 */
function labelFeaturesOf(
  words: readonly model.Word[],
  { labelling }: NameExample,
  lexicon: model.Lexicon,
): (number[] | undefined)[] {
  const features = model.sentenceFeatures(words, lexicon);
  if (labelling === 'reference') return features;
  const corpus = model.hashText(labelling);
  for (const own of features)
    own?.push(...own.slice(0, model.BASIC_LABEL_FEATURES).map((feature) => model.mix(corpus, feature)));
  return features;
}

function typeFeaturesOf(words: readonly model.Word[], range: model.WordRange, lexicon: model.Lexicon): number[] {
  const name = words.slice(range.from, range.to);
  return [
    ...model.contextFeatures(words, range),
    ...model.spellingFeatures(name),
    ...model.gazetteerFeatures(name, lexicon),
  ];
}

export function trainNames(
  data: string,
  wikiGold: readonly LabelledDocument[],
  tables: model.Tables,
): Pick<model.Model, 'nameLabels' | 'nameTypes'> {
  const random = seededRandom(1);
  const thinned = (features: readonly number[]): number[] => features.filter(() => random() > FEATURE_DROPOUT);
  const lexicon = new model.Lexicon(tables);
  const reference = wikiGold.flat().map((sentence) => toExample(sentence, 'reference', lexicon));
  const reDocRed = readReDocRed(data).slice(FIRST_TRAINING_DOCUMENT).flat();
  const full = reDocRed.map((sentence) => toExample(sentence, 'full', lexicon));
  const partial = readFewNerd(data).map((sentence) => toExample(sentence, 'partial', lexicon));
  const silver = [...silverNames(data, lexicon)];

  const perceptron = new AveragedPerceptron(LABEL_ROWS, LABELS);
  const classifier = new TypeClassifier();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    // Only the small corpora show which capitals are no names, so they count several times.
    const half = partial.filter((_, index) => (index + epoch) % 2);
    for (const example of shuffled([reference, reference, reference, full, full, half].flat(), random)) {
      const words = withDropout(example, random);
      learnLabels(perceptron, labelFeaturesOf(words, example, lexicon), example.allowed);
      perceptron.step();

      const corpus = example.labelling === 'reference' ? [] : [model.hashText(example.labelling)];
      for (const name of example.names)
        classifier.learn([...thinned(typeFeaturesOf(words, name, lexicon)), ...corpus, ...corpus], name.type);
      for (let count = 0; count < SILVER_PER_SENTENCE; count++) {
        const { context, spelling, type } = silver[Math.floor(random() * silver.length)]!;
        classifier.learn(random() < CONTEXT_ONLY_SHARE ? context : thinned([...context, ...spelling]), type);
      }
    }
  }
  return { nameLabels: perceptron.averaged(), nameTypes: quantize(classifier) };
}
