import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createScorer, deserializeModel } from '@askfacts/brown-svm';
import { AskfactsError, type Reader } from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import {
  type Judge,
  mergeJudges,
  PATTERN_PRECISION,
  patternJudge,
  readerJudge,
  type RecipeName,
  RUNS,
  type Slot,
  svmJudge,
} from '@askfacts/slot-filling';
import { hasSchema } from '../schema-options.js';
import type { FillFlags } from './fill.js';
import { modelPath } from './slot-options.js';

/** Higher than `extract`'s, since a profile keeps the best of many sentences for each of many slots. */
const LEAST_CONFIDENCE = 0.5;
const JUDGES = ['reader', 'patterns', 'svm'];

function judgeNames({ run, judge, svm }: FillFlags): string[] {
  if (run) return RUNS[run].patterns ? ['patterns', 'svm'] : ['svm'];
  const names =
    judge
      ?.toLowerCase()
      .split(',')
      .map((name) => name.trim()) ?? (svm ? [] : ['reader', 'patterns']);
  const unknown = names.find((name) => !JUDGES.includes(name));
  if (unknown !== undefined)
    throw new AskfactsError('INVALID_OPTION', `"${unknown}" is not a judge. Use ${JUDGES.join(', ')}.`);
  return svm ? [...names, 'svm'] : names;
}

function storedModel(store: string, recipe: RecipeName): string {
  const path = modelPath(store, recipe);
  if (existsSync(path)) return path;
  throw new AskfactsError(
    'NOT_FOUND',
    `this store has no "${recipe}" model. Make it with "askfacts train-svm --recipe ${recipe}".`,
    { file: store },
  );
}

async function loadSvm(file: string, slots: readonly Slot[]): Promise<Judge> {
  const scorer = createScorer(deserializeModel(await readFile(file), file));
  if (slots.some(({ name }) => scorer.relations.includes(name))) return svmJudge(scorer);
  throw new AskfactsError(
    'INVALID_OPTION',
    `this model knows none of the relations asked for, but ${scorer.relations.join(', ')}.`,
    { file },
  );
}

/** The merge of the judges that the flags name. */
export async function loadJudge(flags: FillFlags, slots: readonly Slot[], reader: Reader): Promise<Judge> {
  const { store, run, svm, threshold = LEAST_CONFIDENCE } = flags;
  const names = judgeNames(flags);
  const judges: Judge[] = [];
  // The paper's runs trust their patterns fully, and a schema's are the user's own rules.
  if (names.includes('patterns')) judges.push(patternJudge(run || hasSchema(flags) ? 1 : PATTERN_PRECISION));
  if (names.includes('reader'))
    judges.push(readerJudge((schema, entities) => createExtractor(schema, { reader, entities, threshold })));
  if (names.includes('svm')) {
    const files = svm ?? RUNS[run ?? 'nocooc'].models.map((recipe) => storedModel(store, recipe));
    for (const file of files) judges.push(await loadSvm(file, slots));
  }
  return mergeJudges(...judges);
}
