import * as z from 'zod/mini';
import { AskfactsError } from './error.js';
import { patternFault } from './pattern-fault.js';
import type { Relation, Schema } from './schema.js';
import { templateKind } from './template.js';
import { ENTITY_TYPES, type EntityType } from './text.js';

export const MAX_RELATIONS = 2000;
export const MAX_QUESTION_LENGTH = 300;

const TYPE_SPELLINGS: Readonly<Record<string, EntityType>> = {
  organisation: 'organization',
  org: 'organization',
  company: 'organization',
  location: 'place',
};

/** Reads a type as people write it: in any letter case, or by a common other name. */
export function parseEntityType(spelling: string): EntityType | undefined {
  const name = spelling.trim().toLowerCase();
  return ENTITY_TYPES.find((type) => type === name || type === TYPE_SPELLINGS[name]);
}

function questionFault(question: string): string | undefined {
  if (question.length > MAX_QUESTION_LENGTH) return `a question may have at most ${MAX_QUESTION_LENGTH} characters.`;
  const unknown = /\{(?!subject\}|object\})[^{}]*\}/.exec(question);
  if (unknown)
    return `the question "${question}" has the placeholder ${unknown[0]}. Only {subject} and {object} exist.`;
  if (!templateKind(question)) {
    return `the question "${question}" has no {subject} or {object}.\nName the thing asked about, as in "Who founded {subject}?".`;
  }
  return undefined;
}

function template(noun: string, faultOf: (text: string) => string | undefined): z.ZodMiniType<string> {
  return z.pipe(
    z.pipe(
      z.string(`a ${noun} must be text. In YAML, put quotes around one that starts with "{" or holds ": ".`),
      z.transform((text) =>
        text.trim().replace(/\{+\s*(subject|object)\s*\}+/gi, (_, role: string) => `{${role.toLowerCase()}}`),
      ),
    ),
    z.string().check(z.refine((text) => !faultOf(text), { error: ({ input }) => faultOf(String(input)) })),
  );
}

const question = template('question', questionFault);
const patterns = z.pipe(
  z.transform((value) => (Array.isArray(value) ? value : [value])),
  z.array(template('pattern', patternFault)),
);

const entityType = z.pipe(
  z.transform((value) => (typeof value === 'string' && parseEntityType(value)) || value),
  z.enum(ENTITY_TYPES, {
    error: ({ input }) =>
      `${JSON.stringify(input)} is not a type. Use one of ${ENTITY_TYPES.join(', ')}, or leave it out to allow anything.`,
  }),
);

const flag = (key: string): z.ZodMiniType<boolean> => z._default(z.boolean(`"${key}" must be true or false.`), false);
const THRESHOLD_FAULT = '"threshold" must be a number from 0 to 1.';
const NO_QUESTIONS = 'it needs "questions": one or more, such as "Who founded {subject}?".';

const settings = {
  questions: z.pipe(
    z.transform((value) => (typeof value === 'string' ? [value] : value)),
    z.array(question, NO_QUESTIONS).check(z.minLength(1, NO_QUESTIONS)),
  ),
  patterns: z.optional(patterns),
  subject: z.optional(entityType),
  object: z.optional(entityType),
  single: flag('single'),
  symmetric: flag('symmetric'),
  threshold: z.optional(z.number(THRESHOLD_FAULT).check(z.gte(0, THRESHOLD_FAULT), z.lte(1, THRESHOLD_FAULT))),
};

const relation = z.strictObject(settings, {
  error: (issue) =>
    issue.code === 'unrecognized_keys'
      ? `"${issue.keys[0]}" is not a setting. Use ${Object.keys(settings).join(', ')}.`
      : NO_QUESTIONS,
});

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseRelation(name: string, input: unknown): Relation {
  const result = relation.safeParse(isRecord(input) ? input : { questions: input });
  if (result.success) return result.data;
  // A misspelt key explains a missing one, so it is told first.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!;
  const keys = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : issue.path.slice(isRecord(input) ? 0 : 1);
  throw new AskfactsError('INVALID_SCHEMA', `relation "${name}": ${issue.message}`, {
    path: ['relations', name, ...keys],
  });
}

/** Validates a schema as a user wrote it and fills in the defaults. An error's `path` leads to the offending value. */
export function parseSchema(input: unknown): Schema {
  const refuse = (message: string, ...path: string[]): never => {
    throw new AskfactsError('INVALID_SCHEMA', message, { path });
  };
  if (!isRecord(input) || !isRecord(input.relations) || Object.keys(input.relations).length === 0) {
    return refuse(
      'a schema needs "relations", which maps each name to its questions:\n  relations:\n    founded_by: Who founded {subject}?',
    );
  }
  const stray = Object.keys(input).find((key) => key !== 'relations' && key !== '$schema');
  if (stray) refuse(`"${stray}" is not part of a schema. If it is a relation, indent it under "relations".`, stray);
  const entries = Object.entries(input.relations);
  if (entries.length > MAX_RELATIONS) refuse(`a schema may have at most ${MAX_RELATIONS} relations.`, 'relations');
  return { relations: Object.fromEntries(entries.map(([name, value]) => [name, parseRelation(name, value)])) };
}
