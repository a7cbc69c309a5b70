import { ENTITY_TYPES } from '@askfacts/core';
import { z } from '@hono/zod-openapi';
import { LIMITS } from '../limits.js';

export const probability = z.number().min(0).max(1);
const entityType = z.enum(ENTITY_TYPES);
const questions = z.union([z.string(), z.array(z.string())]);

const span = z.object({
  text: z.string(),
  start: z.int().describe('Offsets count UTF-16 code units, as JavaScript does; the end is exclusive.'),
  end: z.int(),
});

const argument = span
  .extend({
    value: z.string().describe('The full name, a plain number or an ISO date.'),
    type: entityType,
    antecedent: span.optional().describe('Where the full name stands, if the mention is a pronoun or a short name.'),
  })
  .openapi('Argument');

export const fact = z
  .object({
    id: z.string().describe('The same whenever the same fact is found at the same place.'),
    document: z.string(),
    relation: z.string(),
    confidence: probability,
    source: z.object({ method: z.enum(['reader', 'pattern', 'svm']), question: z.string().optional() }),
    subject: argument,
    object: argument,
    evidence: span.extend({ page: z.int().optional() }),
  })
  .openapi('Fact');

/** Only describes a schema. `parseSchema` checks one, with the messages that the command line gives. */
export const schema = z
  .object({
    relations: z.record(
      z.string(),
      z.union([
        questions,
        z.object({
          questions,
          subject: entityType.optional(),
          object: entityType.optional(),
          single: z.boolean().optional(),
          symmetric: z.boolean().optional(),
          threshold: probability.optional(),
        }),
      ]),
    ),
  })
  .openapi('Schema', { example: { relations: { founded_by: 'Who founded {subject}?' } } });

export const extractRequest = z
  .strictObject({
    text: z.string().optional().describe('One document. Give this or "documents".'),
    documents: z
      .array(z.object({ id: z.string(), text: z.string(), title: z.string().optional() }))
      .max(LIMITS.items)
      .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Give each document its own id.')
      .optional(),
    schema: z
      .unknown()
      .optional()
      .openapi({ allOf: [{ $ref: '#/components/schemas/Schema' }], description: "Default: the server's own." }),
    threshold: probability.optional().describe('The least confidence of a fact.'),
    entities: z
      .array(
        z.object({ name: z.string().min(1), aliases: z.array(z.string()).optional(), type: entityType.optional() }),
      )
      .max(LIMITS.items)
      .optional()
      .describe('Ask about these alone.'),
  })
  .refine(({ text, documents }) => (text === undefined) !== (documents === undefined), {
    error: 'Give either "text" or "documents".',
  })
  .openapi('ExtractRequest');

export const readRequest = z
  .strictObject({
    queries: z.array(z.object({ question: z.string().trim().min(1), context: z.string() })).max(LIMITS.items),
    minConfidence: probability.optional().describe('Default 0.5, above which an answer beats "no answer".'),
  })
  .openapi('ReadRequest');

export const answer = span.extend({ confidence: probability }).openapi('Answer');

export const failure = z.object({ error: z.object({ code: z.string(), message: z.string() }) }).openapi('Error');
