import { fillTemplate, templateKind, type EntityType, type Relation, type Schema } from '@askfacts/core';
import { cueStems } from './cue-words.js';
import { impliedTypes } from './implied-types.js';
import { otherRole, questionFor, statementOf, type Role } from './statement.js';

/** One template of one relation, ready to ask. The anchor is the mention put into it; the reader finds the other side. */
export interface Plan {
  readonly name: string;
  readonly relation: Relation;
  readonly template: string;
  readonly anchorRole: Role;
  readonly anchorType?: EntityType;
  readonly answerType?: EntityType;
  /** What the question's words call for, where the relation gives no type. */
  readonly impliedTypes: readonly EntityType[];
  readonly cues: readonly string[];
  question(anchor: string): string;
  /** The question the other way round, to which the anchor should be the answer. */
  backQuestion?(answer: string, anchorType: EntityType): string;
}

function planOf(name: string, relation: Relation, template: string): Plan {
  const kind = templateKind(template);
  const anchorRole = kind === 'inverse' ? 'object' : 'subject';
  const answerRole = otherRole(anchorRole);
  const statement = statementOf(template);
  return {
    name,
    relation,
    template,
    anchorRole,
    anchorType: relation[anchorRole],
    answerType: relation[answerRole],
    impliedTypes: relation[answerRole] ? [] : impliedTypes(template),
    cues: cueStems(template),
    question: (anchor) =>
      kind === 'cloze'
        ? questionFor(statement!, answerRole, relation[answerRole], anchor)
        : fillTemplate(template, { [anchorRole]: anchor }),
    backQuestion: statement
      ? (answer, anchorType) => questionFor(statement, anchorRole, anchorType, answer)
      : undefined,
  };
}

export function plansOf({ relations }: Schema): Plan[] {
  return Object.entries(relations).flatMap(([name, relation]) =>
    relation.questions.map((template) => planOf(name, relation, template)),
  );
}
