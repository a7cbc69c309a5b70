import {
  AskfactsError,
  ENTITY_TYPES,
  inBatches,
  parseSchema,
  type Document,
  type Reader,
  type Schema,
} from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { CATALOGUE, catalogueSchema, searchCatalogue } from '@askfacts/querify';
import type { McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { firstOf, limit, more, probability, READ_ONLY, result, rounded } from './tool-parts.js';

export interface ReadingOptions {
  readonly reader: Reader;
  /** The relations of a call that names none. */
  readonly schema?: Schema;
  /** Gives the documents that tools may read besides the text of a call. Called afresh for each call. */
  readonly documents?: () => Iterable<Document> | AsyncIterable<Document>;
}

const DOCUMENTS_AT_ONCE = 16;
/** How much text an answer brings with it on each side. */
const CONTEXT_REACH = 120;

const relation = z.object({
  name: z.string().describe('Such as founded_by.'),
  questions: z
    .array(z.string())
    .optional()
    .describe('Each holds {subject}, as in "Who founded {subject}?". Leave out for a name from list_relations.'),
  subject: z.enum(ENTITY_TYPES).optional(),
  object: z.enum(ENTITY_TYPES).optional(),
});

const place = { document: z.string(), start: z.int(), end: z.int() };

function schemaOf(relations: readonly z.infer<typeof relation>[] | undefined, own: Schema | undefined): Schema {
  if (!relations?.length) {
    if (own) return own;
    throw new AskfactsError(
      'INVALID_INPUT',
      'Give "relations": [{"name": "founded_by", "questions": ["Who founded {subject}?"]}].',
    );
  }
  const entries = relations.map(({ name, ...settings }) => {
    const known = settings.questions
      ? {}
      : (own?.relations[name] ?? Object.values(catalogueSchema([name]).relations)[0]);
    return [name, { ...known, ...settings }];
  });
  const schema = parseSchema({ relations: Object.fromEntries(entries) });
  if (Object.keys(schema.relations).length === relations.length) return schema;
  throw new AskfactsError('INVALID_INPUT', 'Two relations have the same name. Put their questions in one.');
}

export function addReadingTools(server: McpServer, { reader, schema, documents }: ReadingOptions): void {
  const text = z.string().describe('English text to read.');
  const source = {
    text: documents ? text.optional() : text,
    ...(documents && {
      document: z
        .string()
        .optional()
        .describe("An id from list_documents. Without this and text, all the server's documents are read."),
    }),
  };

  async function* chosen(call: { text?: string; document?: unknown }): AsyncGenerator<Document> {
    if (call.text !== undefined && call.document !== undefined) {
      throw new AskfactsError('INVALID_INPUT', 'Give "text" or "document", not both.');
    }
    if (call.text !== undefined) return yield { id: 'text', text: call.text };
    if (call.document === undefined) return yield* documents!();
    for await (const document of documents!()) if (document.id === call.document) return yield document;
    throw new AskfactsError('NOT_FOUND', `There is no document "${call.document}". list_documents gives the ids.`);
  }

  server.registerTool(
    'extract_facts',
    {
      title: 'Extract facts',
      description: `Finds (subject, relation, object) facts, each with the sentence that states it and a confidence. A relation is defined by a question.${
        schema ? ` Default relations: ${Object.keys(schema.relations).join(', ')}.` : ''
      }`,
      inputSchema: z.object({
        ...source,
        relations: z.array(relation).optional(),
        threshold: probability.optional().describe('The least confidence of a fact.'),
        limit,
      }),
      outputSchema: z.object({
        facts: z.array(
          z.object({
            subject: z.string(),
            relation: z.string(),
            object: z.string(),
            confidence: probability,
            evidence: z.string(),
            ...place,
            page: z.int().optional(),
          }),
        ),
        more,
      }),
      annotations: READ_ONLY,
    },
    async (call, { mcpReq: { signal } }) => {
      const extractor = await createExtractor(schemaOf(call.relations, schema), { reader, threshold: call.threshold });
      const { items, more } = await firstOf(extractor.stream(chosen(call), { signal }), call.limit);
      const facts = items.map(({ subject, relation, object, confidence, document, evidence: { text, ...span } }) => ({
        subject: subject.value,
        relation,
        object: object.value,
        confidence: rounded(confidence),
        evidence: text,
        document,
        ...span,
      }));
      return result({ facts, more });
    },
  );

  server.registerTool(
    'answer_question',
    {
      title: 'Answer a question',
      description:
        'Answers a plain question, such as "Who founded Norlight?", with exact spans of the text. Gives none if the text does not say.',
      inputSchema: z.object({ question: z.string().trim().min(1), ...source, limit }),
      outputSchema: z.object({
        answers: z.array(z.object({ text: z.string(), confidence: probability, context: z.string(), ...place })),
        more,
      }),
      annotations: READ_ONLY,
    },
    async (call, { mcpReq: { signal } }) => {
      async function* answers(): AsyncGenerator<object> {
        for await (const batch of inBatches(chosen(call), DOCUMENTS_AT_ONCE)) {
          const found = await reader.read(
            batch.map(({ text }) => ({ question: call.question, context: text })),
            { signal },
          );
          yield* batch.flatMap(({ id, text }, at) =>
            found[at]!.map((answer) => ({
              ...answer,
              confidence: rounded(answer.confidence),
              context: text.slice(Math.max(0, answer.start - CONTEXT_REACH), answer.end + CONTEXT_REACH),
              document: id,
            })),
          );
        }
      }
      const { items, more } = await firstOf(answers(), call.limit);
      return result({ answers: items, more });
    },
  );

  server.registerTool(
    'list_relations',
    {
      title: 'List ready-made relations',
      description: 'Lists the built-in relations, which extract_facts takes by name alone.',
      inputSchema: z.object({ search: z.string().optional().describe('Words to look for, such as "born".') }),
      outputSchema: z.object({ relations: z.array(z.object({ name: z.string(), question: z.string() })) }),
      annotations: READ_ONLY,
    },
    ({ search }) =>
      result({
        relations: (search ? searchCatalogue(search) : CATALOGUE).map(({ name, questions }) => ({
          name,
          question: questions[0],
        })),
      }),
  );

  if (!documents) return;
  server.registerTool(
    'list_documents',
    {
      title: 'List the documents',
      description: 'Lists the documents that this server was given. The other tools read them by id.',
      inputSchema: z.object({ limit }),
      outputSchema: z.object({
        documents: z.array(z.object({ id: z.string(), title: z.string().optional(), characters: z.int() })),
        more,
      }),
      annotations: READ_ONLY,
    },
    async (call) => {
      const { items, more } = await firstOf(documents(), call.limit);
      return result({ documents: items.map(({ id, title, text }) => ({ id, title, characters: text.length })), more });
    },
  );
}
