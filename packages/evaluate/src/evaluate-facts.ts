import type { Fact } from '@askfacts/core';
import { GoldIndex, type GoldFact, type KeyedFact } from './gold-index.js';
import {
  addCounts,
  emptyRun,
  reportOn,
  type EvaluateOptions,
  type JudgedRun,
  type Mistake,
  type Report,
} from './report.js';
import { relationKey } from './value-key.js';

export interface FactOptions extends EvaluateOptions {
  /** `partial` also accepts one argument in a shorter or longer form: "Voss" for "Ada Voss". Default `exact`. */
  readonly match?: 'exact' | 'partial';
  /** Relations whose facts are right in either direction. */
  readonly symmetric?: readonly string[];
  /** Leaves out the facts of relations and documents that the gold data never names. By default they are wrong. */
  readonly labelledOnly?: boolean;
  /** Another run on the same documents, to compare with. */
  readonly baseline?: readonly Fact[];
}

function mistakeOf(fact: Fact, keyed: KeyedFact, gold: GoldIndex): Mistake {
  const { relation, subject, object, confidence, document, evidence, source } = fact;
  const nearest = [
    ['span', gold.near(keyed)],
    ['reversed', gold.reversed(keyed)],
    ['relation', gold.underAnyRelation(keyed)],
  ] as const;
  const [kind, meant] = nearest.find(([, found]) => found) ?? (['spurious', undefined] as const);
  return {
    kind,
    relation,
    subject: subject.value,
    predicted: [object.value],
    gold: meant ? [`${meant.subject} · ${meant.relation} · ${meant.object}`] : [],
    confidence,
    question: source.question,
    document,
    context: evidence.text,
    marks: [subject, object].map(({ start, end }) => ({ start: start - evidence.start, end: end - evidence.start })),
  };
}

function isLabelled({ relation, document }: KeyedFact, gold: GoldIndex): boolean {
  return gold.relations.has(relation) && (gold.documents.size === 0 || gold.documents.has(document));
}

/** Facts about one subject tend to stand or fall together, so a subject is the unit that the bootstrap resamples. */
function judge(gold: GoldIndex, facts: readonly Fact[], options: FactOptions): JudgedRun & { unlabelled: number } {
  const { threshold = 0, match = 'exact', labelledOnly = false } = options;
  const run = { ...emptyRun(), unlabelled: 0 };
  const seen = new Set<GoldFact | string>();
  const found = new Set<GoldFact>();
  for (const fact of facts.toSorted((a, b) => b.confidence - a.confidence)) {
    const keyed = gold.keyed(fact);
    const meant = gold.exact(keyed) ?? (match === 'partial' ? gold.near(keyed) : undefined);
    const identity = meant ?? gold.identity(keyed.document, keyed.relation, keyed.subjects[0]!, keyed.objects[0]!);
    if (seen.has(identity)) continue;
    seen.add(identity);
    const { confidence } = fact;
    if (!meant && !isLabelled(keyed, gold)) {
      run.unlabelled += Number(confidence >= threshold);
      if (labelledOnly) continue;
    }
    const right = Number(meant !== undefined);
    run.steps.push({ confidence, right, predicted: 1 });
    if (confidence < threshold) continue;
    run.claims.push({ confidence, right: meant !== undefined });
    const unit = meant ? gold.keyOf(meant.subject) : keyed.subjects[0]!;
    addCounts(run, unit, gold.relations.get(keyed.relation) ?? fact.relation, { right, predicted: 1, gold: 0 });
    if (meant) found.add(meant);
    else run.mistakes.push(mistakeOf(fact, keyed, gold));
  }
  for (const fact of gold.facts) {
    const { subject, relation, object, document } = fact;
    addCounts(run, gold.keyOf(subject), gold.relations.get(relationKey(relation))!, {
      right: 0,
      predicted: 0,
      gold: 1,
    });
    if (!found.has(fact))
      run.mistakes.push({ kind: 'missed', relation, subject, predicted: [], gold: [object], document });
  }
  return run;
}

/** Scores an extractor's facts against those that it should have found. A fact found several times counts once. */
export function evaluateFacts(
  goldFacts: Iterable<GoldFact>,
  facts: readonly Fact[],
  options: FactOptions = {},
): Report {
  const gold = new GoldIndex(goldFacts, options.symmetric ?? []);
  const run = judge(gold, facts, options);
  const scope = gold.documents.size > 0 ? 'once in each document' : 'once';
  const notes = [`Values are compared by ${options.match ?? 'exact'} match, and a repeated fact counts ${scope}.`];
  if (run.unlabelled > 0) {
    const fate = options.labelledOnly ? 'left out' : 'counted as wrong';
    notes.push(`Facts of a relation or document that the gold data never names, ${fate}: ${run.unlabelled}.`);
  }
  return reportOn('facts', run, options.baseline && judge(gold, options.baseline, options), notes, options);
}
