import { AskfactsError, type Document } from '@askfacts/core';
import { loadDocuments } from '../document-options.js';
import { writeOutput } from '../output.js';
import type { TextFlags } from './text.js';

async function* withId(documents: AsyncIterable<Document>, id: string): AsyncGenerator<Document> {
  for await (const document of documents) if (document.id === id) return yield document;
  throw new AskfactsError('NOT_FOUND', `No document has the id "${id}".`);
}

async function* asJsonLines(documents: AsyncIterable<Document>): AsyncGenerator<string> {
  for await (const { id, title, text, pageStarts } of documents) {
    yield `${JSON.stringify({ id, title, text, pageStarts })}\n`;
  }
}

/** A lone document gets nothing added, so that offsets into the output are offsets into the document. */
async function* asText(documents: AsyncIterable<Document>): AsyncGenerator<string> {
  const headed = ({ id, text }: Document): string => `==> ${id} <==\n${text}\n\n`;
  let last: Document | undefined;
  let count = 0;
  for await (const document of documents) {
    if (last) yield headed(last);
    last = document;
    count++;
  }
  if (last) yield count > 1 ? headed(last) : last.text;
}

/** A document's control characters are not to drive the terminal. */
async function* forTerminal(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const piece of pieces)
    yield piece.replace(/[^\P{Cc}\t\r\n]/gu, '\uFFFD') + (piece.endsWith('\n') ? '' : '\n');
}

export async function runText(inputs: string[], flags: TextFlags): Promise<void> {
  const all = loadDocuments(inputs, flags);
  const pieces = (flags.format === 'jsonl' ? asJsonLines : asText)(
    flags.id === undefined ? all : withId(all, flags.id),
  );
  await writeOutput(process.stdout.isTTY ? forTerminal(pieces) : pieces);
}
