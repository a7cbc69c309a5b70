import {
  answerOverlap,
  AskfactsError,
  matchesAnswers,
  queryOf,
  type Answer,
  type ReadingExample,
} from '@askfacts/core';
import { breakDown } from './breakdown.js';
import {
  addCounts,
  emptyRun,
  reportOn,
  type EvaluateOptions,
  type JudgedRun,
  type Mistake,
  type Report,
} from './report.js';
import { scoreSquad } from './score-squad.js';
import { countZsre } from './score-zsre.js';

/** For each example the answers that a reader gave, best first. */
export type AnswerRun = readonly (readonly Answer[])[];

export interface AnswerOptions extends EvaluateOptions {
  /** Which of a row's answers are scored. Default: `all` if any example has several, else `first`. */
  readonly answers?: 'first' | 'all';
  /** Another run on the same examples, to compare with. */
  readonly baseline?: AnswerRun;
  /** Whether to sort the rows by distractor and cue, which takes most of the time. Default true. */
  readonly breakdown?: boolean;
}

const textsOf = (answers: readonly Answer[]): string[] => answers.map(({ text }) => text);

/** A run out of step with its examples would get a low score in silence, so that is refused. */
function checkAligned(examples: readonly ReadingExample[], run: AnswerRun, name: string): void {
  if (run.length !== examples.length) {
    const message = `the ${name} answers ${run.length} rows and the gold data has ${examples.length}. Give the examples that it was run on.`;
    throw new AskfactsError('INVALID_INPUT', message);
  }
  const answered = [...run.keys()].filter((row) => run[row]!.length > 0);
  const strays = answered.filter((row) => !examples[row]!.sentence.includes(run[row]![0]!.text));
  if (strays.length > Math.max(5, answered.length / 2)) {
    const message = `most of the ${name}'s answers are not in their row's sentence, first in row ${strays[0]! + 1}. Give the examples that it was run on, in the same order.`;
    throw new AskfactsError('INVALID_INPUT', message);
  }
}

function mistakeOf(example: ReadingExample, answers: readonly Answer[]): Mistake {
  const predicted = textsOf(answers);
  let kind: Mistake['kind'] = answerOverlap(predicted, example.answers) > 0 ? 'span' : 'wrong';
  if (answers.length === 0) kind = 'missed';
  else if (example.answers.length === 0) kind = 'spurious';
  return {
    kind,
    relation: example.relation,
    subject: example.entity,
    predicted,
    gold: example.answers,
    confidence: answers[0]?.confidence,
    question: queryOf(example).question,
    context: example.sentence,
    marks: answers.map(({ start, end }) => ({ start, end })),
  };
}

function judge(examples: readonly ReadingExample[], given: AnswerRun, threshold: number): JudgedRun {
  const run = emptyRun();
  for (const [row, example] of examples.entries()) {
    const gold = example.answers;
    const answers = given[row]!.toSorted((a, b) => b.confidence - a.confidence);
    // A further answer can complete a row or spoil it, so a step may take a right row back.
    let wasRight = 0;
    for (const [index, { confidence }] of answers.entries()) {
      const right = Number(matchesAnswers(textsOf(answers.slice(0, index + 1)), gold));
      run.steps.push({ confidence, right: right - wasRight, predicted: Number(index === 0) });
      wasRight = right;
    }
    const kept = answers.filter(({ confidence }) => confidence >= threshold);
    for (const { text, confidence } of kept) {
      run.claims.push({ confidence, right: [gold, ...gold].some((value) => matchesAnswers(text, value)) });
    }
    const counts = countZsre({ gold, predicted: textsOf(kept) });
    addCounts(run, row, example.relation, counts);
    if (counts.right < Math.max(counts.predicted, counts.gold)) run.mistakes.push(mistakeOf(example, kept));
  }
  return run;
}

/** Scores a reader's answers to zsRE examples. */
export function evaluateAnswers(
  examples: readonly ReadingExample[],
  run: AnswerRun,
  options: AnswerOptions = {},
): Report {
  const { threshold = 0, baseline, seed = 0, breakdown = true } = options;
  const scored = options.answers ?? (examples.some(({ answers }) => answers.length > 1) ? 'all' : 'first');
  const prepare = (given: AnswerRun, name: string): AnswerRun => {
    checkAligned(examples, given, name);
    return scored === 'first' ? given.map((answers) => answers.slice(0, 1)) : given;
  };
  const answers = prepare(run, 'run');
  const pairs = examples.map((example, row) => ({
    example,
    gold: example.answers,
    predicted: textsOf(answers[row]!.filter(({ confidence }) => confidence >= threshold)),
  }));
  const note = `${examples.length} rows, scored by the zsRE rule on ${scored === 'first' ? 'the first answer' : 'all the answers'} to each.`;
  const judgedBaseline = baseline && judge(examples, prepare(baseline, 'baseline'), threshold);
  return {
    ...reportOn('answers', judge(examples, answers, threshold), judgedBaseline, [note], options),
    squad: scoreSquad(pairs),
    breakdown: breakdown ? breakDown(pairs, seed) : undefined,
  };
}
