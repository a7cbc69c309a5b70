import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import {
  AskfactsError,
  groupBy,
  logit,
  sigmoid,
  spanOf,
  type Answer,
  type Query,
  type Reader,
  type ReadOptions,
} from '@askfacts/core';
import { Batcher } from './batcher.js';
import { decodeSpans, mergeWindows } from './decode-spans.js';
import { openEncoder } from './encoder.js';
import { DEFAULT_MODEL, KNOWN_MODELS, UNCALIBRATED, type Calibration } from './model/known-models.js';
import { GRAPH_FILE, LAYOUT_FILE, type Layout } from './model/model-files.js';
import type { ModelOptions } from './model/model-options.js';
import { prepareModel } from './model/prepare-model.js';
import { readJson } from './model/read-json.js';
import { openTokenizer } from './tokenizer.js';
import { windowsOf } from './windows.js';

export interface ReaderOptions extends ModelOptions {
  /** Default: $ASKFACTS_THREADS, else one for each core, up to 8. */
  readonly threads?: number;
  /** Default: the one fitted for the default model; for any other, no bias. */
  readonly calibration?: Calibration;
}

function defaultThreads(): number {
  return Number(process.env.ASKFACTS_THREADS || Math.min(availableParallelism(), 8));
}

/** Tokenises each distinct text once: an extractor asks many questions of one sentence. */
async function encodeDistinct<Encoded>(
  texts: string[],
  encode: (texts: string[]) => Promise<Encoded[]>,
): Promise<Encoded[]> {
  const distinct = [...new Set(texts)];
  const encoded = new Map((await encode(distinct)).map((value, at) => [distinct[at], value]));
  return texts.map((text) => encoded.get(text)!);
}

/** Opens an extractive question-answering model, fetching and building it on first use. */
export async function createReader(options: ReaderOptions = {}): Promise<Reader> {
  const { model = DEFAULT_MODEL, threads = defaultThreads() } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw new AskfactsError('INVALID_OPTION', 'The number of threads must be a whole number, 1 or more.');
  }
  const folder = await prepareModel(options);
  const layout = await readJson<Layout>(join(folder, LAYOUT_FILE));
  const [tokenizer, encoder] = await Promise.all([
    openTokenizer(folder),
    openEncoder(join(folder, GRAPH_FILE), threads),
  ]);
  const batcher = new Batcher(encoder);
  const { noAnswerBias, temperature } = options.calibration ?? KNOWN_MODELS.get(model)?.calibration ?? UNCALIBRATED;

  async function read(
    queries: readonly Query[],
    { minConfidence = 0.5, signal }: ReadOptions = {},
  ): Promise<Answer[][]> {
    signal?.throwIfAborted();
    if (!(minConfidence >= 0 && minConfidence <= 1))
      throw new AskfactsError('INVALID_OPTION', 'minConfidence must be from 0 to 1.');
    const leastMargin = noAnswerBias + temperature * logit(minConfidence);
    const [questions, contexts] = await Promise.all([
      encodeDistinct(
        queries.map(({ question }) => question),
        tokenizer.questions,
      ),
      encodeDistinct(
        queries.map(({ context }) => context),
        tokenizer.contexts,
      ),
    ]);
    async function answer(at: number): Promise<Answer[]> {
      const spans = windowsOf(questions[at]!, contexts[at]!, layout).map(async (window) =>
        decodeSpans(window, await batcher.score(window.sequence, signal), leastMargin),
      );
      return mergeWindows(await Promise.all(spans)).map(({ start, end, margin }) => ({
        ...spanOf(queries[at]!.context, start, end),
        confidence: sigmoid((margin - noAnswerBias) / temperature),
      }));
    }

    // Boilerplate repeats sentences, and asking back repeats questions: each is read once.
    const results: Answer[][] = [];
    const byContext = groupBy(queries.keys(), (at) => contexts[at]);
    const alike = [...byContext.values()].flatMap((group) => [...groupBy(group, (at) => questions[at]).values()]);
    await Promise.all(
      alike.map(async (places) => {
        const answers = await answer(places[0]!);
        for (const at of places) results[at] = [...answers];
      }),
    );
    return results;
  }

  return { read, close: () => batcher.close() };
}
