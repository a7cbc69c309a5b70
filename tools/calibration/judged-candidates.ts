import { groupBy, type Fact, type Reader } from '@askfacts/core';
import { analyze } from '@askfacts/text';
import { findCandidates } from '../../packages/extract/src/find-candidates.js';
import { factsOf } from '../../packages/extract/src/make-facts.js';
import { passagesOf } from '../../packages/extract/src/passages.js';
import { plansOf } from '../../packages/extract/src/plan.js';
import { probesOf } from '../../packages/extract/src/probes.js';
import type { Signals } from '../../packages/extract/src/signals.js';
import { weighCandidates } from '../../packages/extract/src/weigh-candidates.js';
import type { LabelledText } from './labelled-text.js';

export interface JudgedCandidate {
  readonly signals: Signals;
  /** Two, for a symmetric relation. */
  readonly verdicts: readonly { fact: Fact; key: string; right: boolean }[];
}

/** Every candidate that the extractor considers in a text, whatever its confidence. */
export async function judgedCandidates(labelled: LabelledText, reader: Reader): Promise<JudgedCandidate[]> {
  const { text, schema, isJudged = () => true } = labelled;
  const plans = plansOf(schema);
  const passages = [...analyze(text)]
    .filter(({ start }) => isJudged(start))
    .flatMap((sentence) => [...passagesOf(sentence)]);
  const candidates = await findCandidates(
    passages.flatMap((passage) => probesOf(passage, plans, false)),
    reader,
  );
  return [...groupBy(candidates, ({ probe }) => probe.passage).values()].flatMap(weighCandidates).map((candidate) => ({
    signals: candidate.signals,
    verdicts: factsOf(candidate, { id: '', text }).map((fact) => ({ fact, ...labelled.judge(fact) })),
  }));
}
