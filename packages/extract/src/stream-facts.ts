import { groupBy, inBatches, type Document, type ExtractOptions, type Fact, type Reader } from '@askfacts/core';
import { analyze, type EntityMatcher } from '@askfacts/text';
import { findCandidates } from './find-candidates.js';
import { distinctFacts, factsOf } from './make-facts.js';
import { passagesOf, type Passage } from './passages.js';
import { patternFacts } from './pattern-facts.js';
import type { Plan } from './plan.js';
import { probesOf, type Probe } from './probes.js';
import { weighCandidates } from './weigh-candidates.js';

/** Questions in a round. The first is small, for a quick first fact; later ones fill the reader's batches. */
const [FIRST_ROUND, FULL_ROUND] = [4, 1024];
/** On a slow machine rounds stay smaller, so that facts and progress keep arriving. */
const ROUND_MS = 5000;

export interface Pipeline {
  readonly reader: Reader;
  readonly plans: readonly Plan[];
  readonly entities?: EntityMatcher;
  /** For relations that set none of their own. */
  readonly threshold: number;
}

type Documents = Iterable<Document> | AsyncIterable<Document>;

/** A passage with its questions or, with no passage, the end of a document. */
interface Step {
  readonly document: Document;
  readonly passage?: Passage;
  readonly probes: readonly Probe[];
  /** The sentence's words, on the first of its passages. */
  readonly words?: number;
}

async function* stepsOf(documents: Documents, { plans, entities }: Pipeline): AsyncGenerator<Step> {
  for await (const document of documents) {
    for (const sentence of analyze(document.text, { entities })) {
      let words: number | undefined = sentence.text.match(/\S+/g)?.length ?? 0;
      for (const passage of passagesOf(sentence)) {
        yield { document, passage, words, probes: probesOf(passage, plans, entities !== undefined) };
        words = undefined;
      }
    }
    yield { document, probes: [] };
  }
}

export async function* streamFacts(
  documents: Documents,
  pipeline: Pipeline,
  { signal, onProgress }: ExtractOptions = {},
): AsyncGenerator<Fact> {
  signal?.throwIfAborted();
  const progress = { documents: 0, sentences: 0, words: 0, facts: 0 };
  let roundSize = FIRST_ROUND;
  // The passages of one long sentence overlap, so a neighbour may have found the same fact.
  let recentIds: string[][] = [];

  for await (const round of inBatches(
    stepsOf(documents, pipeline),
    1,
    ({ probes }) => Math.max(probes.length, 1) / roundSize,
  )) {
    const began = performance.now();
    const found = await findCandidates(
      round.flatMap(({ probes }) => probes),
      pipeline.reader,
      signal,
    );
    const growth = Math.min(4, ROUND_MS / (performance.now() - began));
    roundSize = Math.max(FIRST_ROUND, Math.min(growth * roundSize, FULL_ROUND));
    const byPassage = groupBy(found, ({ probe }) => probe.passage);
    for (const { document, passage, words } of round) {
      signal?.throwIfAborted();
      if (!passage) {
        progress.documents++;
        continue;
      }
      if (words !== undefined) {
        progress.sentences++;
        progress.words += words;
        recentIds = [];
      }
      const read = weighCandidates(byPassage.get(passage) ?? [])
        .filter(({ confidence, probe }) => confidence >= (probe.plan.relation.threshold ?? pipeline.threshold))
        .flatMap((candidate) => factsOf(candidate, document));
      const facts = distinctFacts([...patternFacts(passage, document, pipeline), ...read]).filter(
        ({ id }) => !recentIds.some((ids) => ids.includes(id)),
      );
      recentIds = [facts.map(({ id }) => id), ...recentIds.slice(0, 1)];
      progress.facts += facts.length;
      yield* facts;
    }
    onProgress?.({ ...progress });
  }
}
