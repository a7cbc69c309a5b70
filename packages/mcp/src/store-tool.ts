import { openFactStore, type FactFilter } from '@askfacts/store';
import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { firstOf, limit, more, probability, READ_ONLY, result, rounded } from './tool-parts.js';

const EVIDENCE_SHOWN = 3;

/** Holds the store only for the length of a call, so that other commands can fill it in between. */
async function query(folder: string, filter: FactFilter, count: number): Promise<CallToolResult> {
  const store = await openFactStore(folder, { create: false });
  try {
    const { items, more } = await firstOf(store.query(filter), count);
    const facts = items.map(({ subject, relation, object, confidence, conflicts, evidence }) => ({
      subject: subject.name,
      relation,
      object: object.name,
      confidence: rounded(confidence),
      conflicts,
      mentions: evidence.length,
      evidence: evidence
        .slice(0, EVIDENCE_SHOWN)
        .map((fact) => ({ document: fact.document, text: fact.evidence.text })),
    }));
    return result({ facts, more });
  } finally {
    await store.close();
  }
}

export function addStoreTool(server: McpServer, folder: string): void {
  let lastCall: Promise<unknown> = Promise.resolve();
  server.registerTool(
    'query_facts',
    {
      title: 'Query the knowledge base',
      description: 'Looks up facts extracted earlier, merged across documents. A fact must pass every filter given.',
      inputSchema: z.object({
        subject: z.string().optional(),
        object: z.string().optional(),
        entity: z.string().optional().describe('A name on either side.'),
        relations: z.array(z.string()).optional(),
        search: z.string().optional().describe('Text within a name or the evidence.'),
        minConfidence: probability.optional(),
        limit,
      }),
      outputSchema: z.object({
        facts: z.array(
          z.object({
            subject: z.string(),
            relation: z.string(),
            object: z.string(),
            confidence: probability,
            conflicts: z.array(z.string()).describe('Other values found, where the relation allows one.'),
            mentions: z.int(),
            evidence: z.array(z.object({ document: z.string(), text: z.string() })).describe('The best few mentions.'),
          }),
        ),
        more,
      }),
      annotations: READ_ONLY,
    },
    ({ limit: count, ...filter }) => {
      // A store can be open only once, so calls take turns.
      const run = (): Promise<CallToolResult> => query(folder, filter, count);
      return (lastCall = lastCall.then(run, run));
    },
  );
}
