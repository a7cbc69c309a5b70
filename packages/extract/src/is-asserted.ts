import type { Mention } from '@askfacts/text';
import { gapBetween, tokensIn, type Passage } from './passages.js';

export const DENIAL =
  /^(?:not|n['’]t|never|cannot|neither|nor|den(?:y|ies|ied)|refus(?:es?|ed)|declin(?:es|ed)|fail(?:s|ed))$/;
const POSSIBILITY = /^(?:may|might|could|plan(?:s|ned)?|hop(?:es?|ed)|intend(?:s|ed)?|wants?|considering)$/;
export const CLAUSE_EDGE = /^(?:[,;:()]|but|and|although|though|while|until|before|after|only)$/;

/**
 * False if the clause that leads to the later argument is denied or only possible, which the reader overlooks.
 * A possibility counts against named things alone: "aspirin may cause nausea" is how general facts are put.
 * A question that itself says "not" or "may" is asking for just such statements.
 */
export function isAsserted(a: Mention, b: Mention, passage: Passage, template: string): boolean {
  const between = tokensIn(passage, gapBetween(a, b));
  const clause = between.slice(between.findLastIndex(({ text }) => CLAUSE_EDGE.test(text)) + 1);
  const asked = template.match(/n['’]t|\w+?(?=n['’]t|\b)/g) ?? [];
  const doubts = a.kind === 'term' || b.kind === 'term' ? [DENIAL] : [DENIAL, POSSIBILITY];
  return !doubts.some(
    (doubt) =>
      clause.some(({ text, pos }) => pos !== 'NOUN' && doubt.test(text)) && !asked.some((word) => doubt.test(word)),
  );
}
