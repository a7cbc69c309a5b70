import { fillTemplate, templateKind, type EntityType } from '@askfacts/core';
import { inflect } from './inflect.js';

export type Role = 'subject' | 'object';

export function otherRole(role: Role): Role {
  return role === 'subject' ? 'object' : 'subject';
}

const PREPOSITION = 'in|at|on|to|for|from|by|with|of|under|during';
const AUXILIARY = 'is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|may|might|must';
const QUESTION_WORD = 'how (?:many|much|old|long|tall|high|big|large|far|often)|whom|who|what|which|where|when';
const OPENING = `^(?:(?<preposition>${PREPOSITION}) )?(?<word>${QUESTION_WORD})\\b`;
/** "Which award did {subject} win": the auxiliary stands before the thing asked about. */
const INVERTED = new RegExp(
  `${OPENING}(?<noun>[^{}]*?) (?<auxiliary>${AUXILIARY}) (?<actor>[^{}]*\\{\\w+\\}(?:['’]s \\S+)?)(?<predicate>.*)$`,
  'i',
);
/** "Who founded {subject}", "{subject} plays for which team": the answer goes where the question word is. */
const IN_PLACE = new RegExp(`\\b(?:${QUESTION_WORD})\\b`, 'i');
const ENDS_WITH_PREPOSITION = new RegExp(`\\b(?:${PREPOSITION})$`, 'i');

/**
 * Rewrites a template as a statement with both placeholders: "Where was {subject} born?" gives
 * "{subject} was born in {object}". The grammar is rough, which the reader tolerates. Undefined if it is no wh-question.
 */
export function statementOf(template: string): string | undefined {
  const body = template.replace(/[\s.?!]+$/, '');
  const kind = templateKind(template);
  if (kind === 'cloze') return body;
  const answer = kind === 'forward' ? '{object}' : '{subject}';

  const parts = INVERTED.exec(body)?.groups;
  if (parts) {
    const { word = '', noun = '', auxiliary = '', actor = '' } = parts;
    const predicate = parts.predicate!.trim();
    const isAdverbial = /^whe(re|n)$/i.test(word);
    const preposition = parts.preposition ?? (isAdverbial && !ENDS_WITH_PREPOSITION.test(predicate) ? 'in' : '');
    if (predicate || preposition) {
      const counted = /^how (many|much)$/i.test(word) ? noun : '';
      return [actor, inflect(auxiliary, predicate), preposition.toLowerCase(), answer + counted]
        .filter(Boolean)
        .join(' ');
    }
  }
  return IN_PLACE.test(body) ? body.replace(IN_PLACE, answer) : undefined;
}

const QUESTION_WORDS: Partial<Record<EntityType, string>> = {
  person: 'who',
  organization: 'which organization',
  place: 'which place',
  date: 'what date',
  number: 'how many',
  money: 'how much',
};

/** Asks for one side of a statement, given the other: "Who was born in Ghent?". */
export function questionFor(statement: string, wanted: Role, type: EntityType | undefined, given: string): string {
  const word = (type && QUESTION_WORDS[type]) ?? 'what';
  const opens = statement.startsWith(`{${wanted}}`);
  return `${fillTemplate(statement, { [wanted]: opens ? word[0]!.toUpperCase() + word.slice(1) : word, [otherRole(wanted)]: given })}?`;
}
