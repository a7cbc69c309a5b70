import {
  findPhrase,
  groupBy,
  matchesAnswers,
  overlaps,
  seededRandom,
  shuffled,
  type EntityType,
  type ReadingExample,
  type Span,
} from '@askfacts/core';
import { analyze, type Mention, type Token } from '@askfacts/text';

/** The cues of Levy et al., figure 5, each as the test that stands in for the authors' judgement. */
export const CUES = {
  relationVerbatim: 'Relation cue: a word of the question is in the sentence',
  relationGlobal: 'Relation cue: another form of such a word',
  relationSpecific: 'Relation cue: other words, and rivals of the same type',
  typeVerbatim: 'Type cue: a word of the question is in the answer',
  typeGlobal: 'Type cue: the only person, place, date or the like',
  typeSpecific: 'Type cue: an answer of no general type',
} as const;

export type Cue = keyof typeof CUES;

interface Tally {
  rows: number;
  right: number;
}

export interface Breakdown {
  /** The number of rows analysed: all, or a random sample of a large run. */
  readonly rows: number;
  /** Rows with no answer. A distractor is a mention of the answer's type, other than the entity asked about. */
  readonly negatives: { readonly withDistractor: Tally; readonly withoutDistractor: Tally };
  readonly cues: Readonly<Record<Cue, Tally>>;
}

interface Row {
  readonly example: ReadingExample;
  readonly predicted: readonly string[];
}

interface AnalysedRow extends Row {
  /** Those outside the entity's name. */
  readonly tokens: readonly Token[];
  readonly mentions: readonly Mention[];
  readonly isAnswer: (span: Span) => boolean;
  readonly answerType?: EntityType;
}

const MAX_ROWS = 10_000;
const CONTENT = new Set(['NOUN', 'PROPN', 'VERB', 'ADJ']);
const QUESTION_WORDS: readonly (readonly [RegExp, EntityType])[] = [
  [/\b(?:when|(?:what|which) (?:year|date|day))\b/i, 'date'],
  [/\bwhere\b/i, 'place'],
  [/\bwho(?:m|se)?\b/i, 'person'],
  [/\bhow many\b/i, 'number'],
];

function analyseRow(row: Row): AnalysedRow {
  const { sentence, entity, answers } = row.example;
  const sentences = [...analyze(sentence)];
  const entitySpans = findPhrase(sentence, entity);
  const answerSpans = answers.flatMap((answer) => findPhrase(sentence, answer));
  const isEntity = (span: Span): boolean => entitySpans.some((other) => overlaps(span, other));
  const isAnswer = (span: Span): boolean => answerSpans.some((other) => overlaps(span, other));
  const mentions = sentences
    .flatMap(({ mentions }) => mentions)
    .filter((mention) => mention.kind !== 'pronoun' && mention.kind !== 'description')
    .filter((mention) => !isEntity(mention) && mention.value !== entity);
  const tokens = sentences.flatMap(({ tokens }) => tokens).filter((token) => !isEntity(token));
  return { ...row, tokens, mentions, isAnswer, answerType: mentions.find(isAnswer)?.type };
}

/** "directing" and "directed", "founder" and "founded". */
function shareRoot(a: string, b: string): boolean {
  const length = Math.max(4, Math.min(a.length, b.length) - 2);
  return a.length >= length && b.length >= length && a.slice(0, length) === b.slice(0, length);
}

function cueOf({ example, tokens, mentions, isAnswer, answerType }: AnalysedRow): Cue {
  const asked: string[] =
    example.template
      .toLowerCase()
      .replaceAll('{subject}', '')
      .match(/\p{L}{2,}/gu) ?? [];
  const content = tokens.filter(({ pos }) => CONTENT.has(pos));
  const repeated = content.filter(({ text }) => asked.includes(text.toLowerCase()));
  if (repeated.some(isAnswer)) return 'typeVerbatim';
  if (repeated.length > 0) return 'relationVerbatim';
  if (content.some(({ text }) => asked.some((word) => shareRoot(word, text.toLowerCase())))) return 'relationGlobal';
  if (answerType === undefined || answerType === 'term' || answerType === 'other') return 'typeSpecific';
  return mentions.some((other) => other.type === answerType && !isAnswer(other)) ? 'relationSpecific' : 'typeGlobal';
}

function commonestType(rows: readonly AnalysedRow[]): EntityType | undefined {
  const types = rows.flatMap(({ answerType }) => answerType ?? []);
  return [...groupBy(types, (type) => type).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** The analysis of Levy et al., section 7, by rule: what makes each row easy or hard, and how the run fares on each kind. */
export function breakDown(rows: readonly Row[], seed: number): Breakdown {
  const sample = rows.length > MAX_ROWS ? shuffled(rows, seededRandom(seed)).slice(0, MAX_ROWS) : rows;
  const empty = (): Tally => ({ rows: 0, right: 0 });
  const negatives = { withDistractor: empty(), withoutDistractor: empty() };
  const cues = Object.fromEntries(Object.keys(CUES).map((cue) => [cue, empty()])) as Record<Cue, Tally>;
  const count = (tally: Tally, right: boolean): void => {
    tally.rows++;
    tally.right += Number(right);
  };
  for (const relationRows of groupBy(sample, ({ example }) => example.relation).values()) {
    const analysed = relationRows.map(analyseRow);
    const relationType = commonestType(analysed);
    for (const row of analysed) {
      const { example, predicted, mentions } = row;
      if (example.answers.length > 0) count(cues[cueOf(row)], matchesAnswers(predicted, example.answers));
      else {
        const wanted = relationType ?? QUESTION_WORDS.find(([words]) => words.test(example.template))?.[1];
        const distracted = mentions.some(({ type }) => type === wanted);
        count(negatives[distracted ? 'withDistractor' : 'withoutDistractor'], predicted.length === 0);
      }
    }
  }
  return { rows: sample.length, negatives, cues };
}
