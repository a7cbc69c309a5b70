import type { Answer, MarkedFact } from '@askfacts/core';
import type { VNode } from 'preact';
import { Confidence, EntityLink, MarkButtons, RelationTag } from '../parts/fact-parts.js';
import type { Highlight } from '../parts/highlighted.js';
import { thresholdOf } from '../state/relations.js';
import { leastOfTrial, trial } from '../state/trial.js';
import type { Reading } from '../state/reading.js';

/** A fact, or the answer to a question that names its own subject. */
export interface Finding {
  readonly id: string;
  readonly answer: Answer;
  readonly fact?: MarkedFact;
}

/** What was found, in the order of the text, and how much more lies below the thresholds. */
export function findingsOf({ facts, answers }: Reading): { shown: Finding[]; hidden: number } {
  const all: Finding[] = [
    ...facts.map((fact) => ({ id: fact.id, answer: { ...fact.object, confidence: fact.confidence }, fact })),
    ...answers.map((answer) => ({ id: `${answer.start}-${answer.end}`, answer })),
  ];
  const leastFor = ({ fact }: Finding): number =>
    trial.value ? leastOfTrial(trial.value) : thresholdOf(fact!.relation);
  const shown = all.filter((finding) => finding.answer.confidence >= leastFor(finding));
  return { shown: shown.sort((a, b) => a.answer.start - b.answer.start), hidden: all.length - shown.length };
}

export function highlightsOf({ id, answer, fact }: Finding, selected: boolean): Highlight[] {
  const shared = { id, selected, relation: trial.value ? undefined : fact?.relation };
  const at = ({ start, end }: Pick<Highlight, 'start' | 'end'>, role: Highlight['role']): Highlight => ({
    ...shared,
    start,
    end,
    role,
  });
  return [
    at(answer, 'object'),
    ...(fact ? [at(fact.subject, 'subject')] : []),
    ...(fact && selected ? [at(fact.evidence, 'evidence')] : []),
  ];
}

export function FindingRow({ finding: { answer, fact } }: { finding: Finding }): VNode {
  // What a trial finds is in no table yet, so it has no pages and takes no marks.
  const kept = trial.value ? undefined : fact;
  return (
    <>
      <div role="gridcell" class="statement">
        {fact && (
          <div class="about">
            {kept ? <EntityLink name={kept.subject.value} inList /> : <span>{fact.subject.value}</span>}
            {kept && <RelationTag name={kept.relation} />}
          </div>
        )}
        <strong>{kept ? <EntityLink name={kept.object.value} inList /> : (fact?.object.value ?? answer.text)}</strong>
      </div>
      <div role="gridcell" class="judgement">
        <Confidence value={answer.confidence} />
        {kept && <MarkButtons row={kept} inList />}
      </div>
    </>
  );
}
