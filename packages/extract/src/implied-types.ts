import type { EntityType } from '@askfacts/core';
import { typeOfNoun } from '@askfacts/text';

const BY_OPENING: readonly (readonly [RegExp, readonly EntityType[]])[] = [
  [/^whom?\b/, ['person', 'organization']],
  [/^where\b/, ['place', 'organization']],
  [/^(when|(what|which) (year|date|day))\b/, ['date']],
  [/^how (many|much|old)\b/, ['number']],
];
const NAMED_CLASS =
  /^(?:which|what(?: (?:is|was|are|were) the)?) ((?:(?!(?:of|is|was|are|were|do|does|did|has)\b)[a-z]+ ){1,3})/;

/** The types of answer that a question's own words call for: "Which team ...?" wants an organization. Empty if any will do. */
export function impliedTypes(template: string): readonly EntityType[] {
  const question = template.toLowerCase().replace(/^(?:in|at|on|to|for|from|by|with|of|under) /, '');
  const opening = BY_OPENING.find(([pattern]) => pattern.test(question));
  if (opening) return opening[1];
  const nouns = NAMED_CLASS.exec(question)?.[1]?.trim().split(' ') ?? [];
  return nouns.flatMap((noun) => typeOfNoun(noun) ?? []).slice(-1);
}
