import { parseSchema, type Schema } from '@askfacts/core';
import type { Send } from '../http/json-lines.js';
import type { ReadingEvent, StreamName, StreamRequest } from '../protocol.js';
import { askDocument } from '../workspace/ask-document.js';
import type { Workspace } from '../workspace/open-workspace.js';
import { LOWEST_THRESHOLD } from '../workspace/readings.js';

export type Streams = {
  [Name in StreamName]: (request: StreamRequest<Name>, signal: AbortSignal, send: Send<ReadingEvent>) => Promise<void>;
};

export function streamsOf({ draft, documents, readings, table, reader }: Workspace): Streams {
  async function readOne(id: string, schema: Schema, signal: AbortSignal, send: Send<ReadingEvent>): Promise<void> {
    await readings.read(await documents.get(id), schema, {
      signal,
      onFacts: (facts, progress) => void send({ facts: facts.map(table.marked), progress }),
    });
  }

  /** Each document is read for the schema as it then stands, so an edit wastes at most one. */
  async function readAll(signal: AbortSignal, send: Send<ReadingEvent>): Promise<void> {
    const unread = readings.unread(documents.list().map(({ id }) => id));
    for (const [done, id] of unread.entries()) {
      signal.throwIfAborted();
      await readings.read(await documents.get(id), draft.schema, {
        signal,
        onFacts: (_, share) => void send({ progress: (done + share) / unread.length }),
      });
    }
  }

  return {
    async read({ document }, signal, send) {
      if (document === undefined) return readAll(signal, send);
      await send({ facts: readings.unasked(await documents.get(document)).map(table.marked) });
      await readOne(document, draft.schema, signal, send);
    },
    tryRelation: async ({ document, relation }, signal, send) =>
      readOne(document, parseSchema({ relations: { question: relation } }), signal, send),
    async ask({ document, question }, signal, send) {
      const { text } = await documents.get(document);
      for await (const event of askDocument(reader, question, text, { minConfidence: LOWEST_THRESHOLD, signal })) {
        await send(event);
      }
    },
  };
}
