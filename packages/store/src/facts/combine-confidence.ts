import type { MarkedFact } from '@askfacts/core';

/** Two sentences that share this much of their vocabulary are copies. */
const COPY_OVERLAP = 0.7;
/** Bounds the comparisons for a fact stated thousands of times, by when its confidence has long stopped growing. */
const MAX_WITNESSES = 20;
/** Only a person's mark makes a fact certain. */
const CEILING = 0.999;

interface Wording {
  readonly line: string;
  readonly words: ReadonlySet<string>;
}

function wordingOf(text: string): Wording {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return { line: ` ${words.join(' ')} `, words: new Set(words) };
}

function areCopies(a: Wording, b: Wording): boolean {
  if (a.line.includes(b.line) || b.line.includes(a.line)) return true;
  const shared = [...a.words].filter((word) => b.words.has(word)).length;
  return shared >= COPY_OVERLAP * (a.words.size + b.words.size - shared);
}

/** The chance that at least one of the different sentences was read rightly (noisy-or). Evidence comes best first. */
export function combineConfidence(evidence: readonly MarkedFact[]): number {
  if (evidence.some(({ mark }) => mark === 'right')) return 1;
  if (evidence.length === 1) return evidence[0]!.mark ? 0 : evidence[0]!.confidence;
  // A sentence marked wrong takes its copies with it.
  const seen = evidence.filter(({ mark }) => mark).map((fact) => wordingOf(fact.evidence.text));
  const confidences: number[] = [];
  for (const fact of evidence) {
    if (fact.mark || confidences.length === MAX_WITNESSES) continue;
    const wording = wordingOf(fact.evidence.text);
    if (seen.some((other) => areCopies(wording, other))) continue;
    seen.push(wording);
    confidences.push(fact.confidence);
  }
  const doubt = confidences.reduce((product, confidence) => product * (1 - confidence), 1);
  return Math.max(confidences[0] ?? 0, Math.min(CEILING, Number((1 - doubt).toFixed(4))));
}
