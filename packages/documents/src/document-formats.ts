import { AskfactsError, type Document } from '@askfacts/core';
import { extensionOf, type Input, nameOf, readAllBytes, readBytes, readText } from '@askfacts/io';
import { jsonDocuments, jsonLinesDocuments, type RowOptions, tableDocuments } from './row-documents.js';

export type SkipHandler = (path: string, reason: string) => void;

export interface FormatOptions extends RowOptions {
  /** Told of what is not read: other files in a folder, and PDF pages without text. Default: a process warning. */
  readonly onSkip?: SkipHandler;
}

type DocumentReader = (input: Input, options: FormatOptions) => AsyncIterable<Document>;

export const warnOfSkip: SkipHandler = (path, reason) => process.emitWarning(`Skipped ${path}: ${reason}.`);

async function* plainDocument(input: Input): AsyncGenerator<Document> {
  yield { id: nameOf(input), text: await readText(input) };
}

// The parsers take longer to load than most text takes to read, so each is loaded when first needed.

async function* htmlDocument(input: Input): AsyncGenerator<Document> {
  const { htmlText } = await import('./html-text.js');
  const id = nameOf(input);
  yield { id, ...htmlText(await readText(input), id) };
}

async function* docxDocument(input: Input): AsyncGenerator<Document> {
  const { docxText } = await import('./docx-text.js');
  const id = nameOf(input);
  yield { id, text: await docxText(await readAllBytes(input), id) };
}

async function* pdfDocument(input: Input, { onSkip = warnOfSkip }: FormatOptions): AsyncGenerator<Document> {
  const { pdfText } = await import('./pdf-text.js');
  const id = nameOf(input);
  const { emptyPages, ...content } = await pdfText(await readAllBytes(input), id);
  if (emptyPages.length > 0)
    onSkip(`${id}, page ${emptyPages.join(', ')}`, 'no text: blank, or scanned and in need of OCR');
  yield { id, ...content };
}

const OPENINGS: readonly (readonly [RegExp, DocumentReader])[] = [
  [/^\{\s*"/, jsonLinesDocuments],
  [/^<(!doctype html|html)/i, htmlDocument],
  [/^%PDF-/, pdfDocument],
];

/** Standard input has no extension, so its first characters give its format. */
async function* standardInputDocuments(input: Input, options: FormatOptions): AsyncGenerator<Document> {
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
  const format = OPENINGS.find(([pattern]) => pattern.test(opening))?.[1];
  const read = format ?? (options.textColumn ? tableDocuments : plainDocument);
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
  '.html': htmlDocument,
  '.htm': htmlDocument,
  '.xhtml': htmlDocument,
  '.pdf': pdfDocument,
  '.docx': docxDocument,
};

const SAVE_INSTEAD_AS: Readonly<Record<string, string>> = {
  '.doc': '.docx',
  '.odt': '.docx',
  '.rtf': '.docx',
  '.xls': '.csv',
  '.xlsx': '.csv',
  '.ods': '.csv',
  '.pptx': '.pdf',
};

/** Whether a file found in a folder is taken for a document. */
export function isDocumentFile(path: string): boolean {
  return extensionOf(path) in READERS;
}

/** The documents in one input. A file of no known kind was named on purpose, so it is read as plain text. */
export function documentsOf(input: Input, options: FormatOptions): AsyncIterable<Document> {
  if (input === '-') return standardInputDocuments(input, options);
  const extension = extensionOf(input);
  const instead = SAVE_INSTEAD_AS[extension];
  if (instead) {
    const message = `${extension} files cannot be read. Save it as ${instead}.`;
    throw new AskfactsError('INVALID_INPUT', message, { file: nameOf(input) });
  }
  return (READERS[extension] ?? (extension === '.json' ? jsonDocuments : plainDocument))(input, options);
}
