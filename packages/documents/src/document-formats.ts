import type { Document } from '@askfacts/core';
import { extensionOf, type Input, nameOf, readBytes, readText } from '@askfacts/io';
import { jsonDocuments, jsonLinesDocuments, type RowOptions, tableDocuments } from './row-documents.js';

type DocumentReader = (input: Input, options: RowOptions) => AsyncIterable<Document>;

async function* plainDocument(input: Input): AsyncGenerator<Document> {
  yield { id: nameOf(input), text: await readText(input) };
}

/** Standard input has no extension, so its first characters tell JSON Lines from plain text. */
async function* standardInputDocuments(input: Input, options: RowOptions): AsyncGenerator<Document> {
  const rest = readBytes(input);
  const first: Uint8Array[] = [];
  let opening = '';
  while (opening.length < 16) {
    const next = await rest.next();
    if (next.done) break;
    first.push(next.value);
    opening = (opening + Buffer.from(next.value).toString()).trimStart();
  }
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* first;
    yield* rest;
  }
  const read = /^\{\s*"/.test(opening) ? jsonLinesDocuments : options.textColumn ? tableDocuments : plainDocument;
  yield* read({ name: nameOf(input), bytes: bytes() }, options);
}

const READERS: Readonly<Record<string, DocumentReader>> = {
  '.txt': plainDocument,
  '.text': plainDocument,
  '.md': plainDocument,
  '.markdown': plainDocument,
  '.jsonl': jsonLinesDocuments,
  '.ndjson': jsonLinesDocuments,
  '.csv': tableDocuments,
  '.tsv': tableDocuments,
};

/** Whether a file found in a folder is taken for a document. */
export function isDocumentFile(path: string): boolean {
  return extensionOf(path) in READERS;
}

/** The documents in one input. A file of no known kind was named on purpose, so it is read as plain text. */
export function documentsOf(input: Input, options: RowOptions): AsyncIterable<Document> {
  if (input === '-') return standardInputDocuments(input, options);
  const extension = extensionOf(input);
  return (READERS[extension] ?? (extension === '.json' ? jsonDocuments : plainDocument))(input, options);
}
