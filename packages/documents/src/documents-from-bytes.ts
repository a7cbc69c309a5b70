import { AskfactsError, collect, type Document } from '@askfacts/core';
import { documentsOf, type FormatOptions } from './document-formats.js';
import { createIdNamer } from './id-namer.js';

/** The documents in a file held in memory, such as an upload. The name gives the format; no file is opened. */
export async function documentsFromBytes(
  name: string,
  bytes: Uint8Array,
  options: FormatOptions = {},
): Promise<Document[]> {
  const uniqueId = createIdNamer();
  const documents = await collect(documentsOf({ name, bytes: [bytes] }, options));
  return documents.map((document) => ({ ...document, id: uniqueId(document.id, name) }));
}

/** As `documentsFromBytes`, for a file that holds one document. */
export async function documentFromBytes(name: string, bytes: Uint8Array): Promise<Document> {
  const documents = await documentsFromBytes(name, bytes);
  if (documents.length === 1) return documents[0]!;
  throw new AskfactsError('INVALID_INPUT', `it holds ${documents.length} documents, not one.`, { file: name });
}
