import {
  AskfactsError,
  findPhrase,
  parseSchema,
  queryOf,
  seededRandom,
  shuffled,
  type Answer,
  type EntityType,
  type Reader,
  type SlotExample,
} from '@askfacts/core';
import { catalogueEntry } from '../catalogue/catalogue.js';
import { distinctExamples } from '../example-pools.js';
import { forwardTemplates } from '../instantiate.js';
import { checkOverlap, CHECKS_PER_TEMPLATE, judgeTemplates, type Verdict } from '../verification.js';
import { findClues } from './clues.js';
import type { Proposal } from './propose-templates.js';

export interface SuggestRequest {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Sentences that state the relation. Any with no answers show what a question must leave alone. */
  readonly examples: readonly Omit<SlotExample, 'relation'>[];
}

export interface SuggestOptions {
  /** How many questions to return. Default 3. */
  readonly count?: number;
  /** The most examples with an answer that are read. Default 10. */
  readonly sampleSize?: number;
  /** Further templates to try, such as the one in use. They are returned however they rank. */
  readonly candidates?: readonly string[];
  /** Whether a catalogue entry of the same name adds its questions. Default true. */
  readonly catalogue?: boolean;
  readonly seed?: number;
  readonly signal?: AbortSignal;
}

export interface Suggestion extends Verdict {
  /** How many of `probes` sentences without the answer it answered all the same. */
  readonly falseAnswers: number;
  readonly probes: number;
  /** What the questions are ranked by, at most 1. */
  readonly score: number;
}

export interface Suggestions {
  /** Best first. */
  readonly questions: readonly Suggestion[];
  /** Set if nearly all the answers have one general type. */
  readonly object?: EntityType;
}

const MAX_PROPOSALS = 12;
const FIRST_ROUND = 4;
const FINALISTS = 5;
const FALSE_ANSWER_COST = 0.3;

/** A candidate, and its answers to the examples that it has met so far. */
interface Trial extends Proposal {
  readonly answers: Map<SlotExample, Answer[]>;
}

function ownTemplates(name: string, candidates: readonly string[]): string[] {
  return candidates.map((candidate) => {
    const [template] = forwardTemplates(parseSchema({ relations: { [name]: candidate } }).relations[name]!);
    if (template) return template;
    throw new AskfactsError('INVALID_OPTION', `"${candidate}" cannot be tried: it must ask about the {subject}.`);
  });
}

/** A question that still finds an answer once the right one is cut out is too general. */
function withoutAnswers(example: SlotExample): SlotExample | undefined {
  let { sentence } = example;
  for (const answer of example.answers) {
    for (const { start, end } of findPhrase(sentence, answer).reverse()) {
      sentence = sentence.slice(0, start).trimEnd() + sentence.slice(end);
    }
  }
  const usable = sentence !== example.sentence && findPhrase(sentence, example.entity).length > 0;
  return usable ? { ...example, sentence, answers: [] } : undefined;
}

/** Ten examples leave many ties, so a sure right answer counts for more than a doubtful one, and a near one for some. */
function scoreOf({ answers, handicap }: Trial): number {
  const credits: number[] = [];
  const alarms: number[] = [];
  for (const [example, found] of answers) {
    const confidence = found[0]?.confidence ?? 0;
    const overlap = checkOverlap({ answers: example.answers, given: found.map(({ text }) => text) });
    if (example.answers.length === 0) alarms.push(confidence);
    else credits.push(confidence * (overlap === 1 ? 1 : overlap / 2));
  }
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value / values.length, 0);
  return mean(credits) - FALSE_ANSWER_COST * mean(alarms) - handicap;
}

function suggestionOf(trial: Trial): Suggestion {
  const checks = [...trial.answers].map(([example, found]) => ({
    ...example,
    template: trial.template,
    given: found.filter(({ confidence }) => confidence >= 0.5).map(({ text }) => text),
  }));
  const probes = checks.filter(({ answers }) => answers.length === 0);
  return {
    ...judgeTemplates(checks.filter(({ answers }) => answers.length > 0))[0]!,
    falseAnswers: probes.filter(({ given }) => given.length > 0).length,
    probes: probes.length,
    score: scoreOf(trial),
  };
}

/**
 * Proposes questions for a relation and ranks them with the reader. Every proposal meets a few examples; the best
 * meet the rest, and sentences that lack the answer.
 */
export async function suggestTemplates(
  { name, aliases = [], examples }: SuggestRequest,
  reader: Reader,
  options: SuggestOptions = {},
): Promise<Suggestions> {
  const { count = 3, sampleSize = CHECKS_PER_TEMPLATE, catalogue = true, seed = 0, signal } = options;
  if (!(count >= 1 && sampleSize >= 1)) {
    throw new AskfactsError('INVALID_OPTION', 'The count of questions and the sample must each be 1 or more.');
  }
  const candidates = ownTemplates(name, options.candidates ?? []);
  const pool = shuffled(
    distinctExamples(examples.map((example) => ({ ...example, relation: name }))),
    seededRandom(seed),
  );
  const stated = pool.filter(({ answers }) => answers.length > 0).slice(0, sampleSize);
  if (stated.length === 0) {
    throw new AskfactsError('INVALID_INPUT', `questions for "${name}" need at least one example with an answer.`);
  }
  const probes = [
    ...pool.filter(({ answers }) => answers.length === 0),
    ...stated.flatMap((example) => withoutAnswers(example) ?? []),
  ].slice(0, Math.max(5, Math.ceil(sampleSize / 2)));

  // The word list behind the proposals is slow to load, and nothing else needs it.
  const { proposeTemplates } = await import('./propose-templates.js');
  const clues = findClues(stated);
  const names = [name, ...aliases].map((other) => (/^P\d+$/.test(other) && catalogueEntry(other)?.name) || other);
  const listed = catalogue ? names.flatMap((other) => catalogueEntry(other)?.questions ?? []) : [];
  const proposed = proposeTemplates(names, clues).slice(0, Math.max(MAX_PROPOSALS, 2 * count));

  async function rank(trials: Trial[], round: readonly SlotExample[]): Promise<Trial[]> {
    const pairs = trials.flatMap((trial) => round.map((example) => ({ trial, example })));
    const queries = pairs.map(({ trial, example }) => queryOf({ ...example, template: trial.template }));
    const answers = await reader.read(queries, { minConfidence: 0.05, signal });
    for (const [index, { trial, example }] of pairs.entries()) trial.answers.set(example, answers[index]!);
    return trials.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  }
  const given = [...new Set([...candidates, ...listed])];
  const trials = [
    ...given.map((template) => ({ template, handicap: 0 })),
    ...proposed.filter(({ template }) => !given.includes(template)),
  ].map((proposal) => ({ ...proposal, answers: new Map() }));
  const firstRound = Math.max(FIRST_ROUND, Math.ceil(stated.length / 3));
  const isOwn = ({ template }: Trial): boolean => candidates.includes(template);
  const best = (ranked: Trial[], size: number): Trial[] => ranked.filter((trial, at) => at < size || isOwn(trial));
  const finalists = best(await rank(trials, stated.slice(0, firstRound)), Math.max(FINALISTS, count));
  const ranked = await rank(finalists, [...stated.slice(firstRound), ...probes]);

  const { answerType, typeShare } = clues;
  const typed = stated.length >= 5 && typeShare >= 0.9 && answerType !== 'term' && answerType !== 'other';
  return { questions: best(ranked, count).map(suggestionOf), object: typed ? answerType : undefined };
}
