import { AskfactsError, type Document } from '@askfacts/core';
import {
  type FaultHandler,
  headingKey,
  type Input,
  nameOf,
  parseJson,
  readJsonLines,
  readTable,
  readText,
  stopAtFault,
} from '@askfacts/io';

export interface RowOptions {
  /** The column or JSON key that holds the text. Default: `text`, else `content` or `body`. */
  readonly textColumn?: string;
  /** The column or JSON key that holds the id. Default: `id`; a row without one is named `path#number`. */
  readonly idColumn?: string;
  /** Takes the fault of one bad document, and reading goes on. Without it, the first fault is thrown. */
  readonly onError?: FaultHandler;
}

type Field = 'text' | 'id' | 'title';

const TEXT_HINT = 'Name the one that holds the text with --text-column.';

function headingsOf({ textColumn, idColumn }: RowOptions): Record<Field, string[]> {
  return { text: textColumn ? [textColumn] : ['text', 'content', 'body'], id: [idColumn ?? 'id'], title: ['title'] };
}

function rowDocument(file: string, number: number, text: string, id?: string, title?: string): Document {
  return { id: id?.trim() || `${file}#${number}`, text, ...(title?.trim() && { title: title.trim() }) };
}

export async function* tableDocuments(input: Input, options: RowOptions): AsyncGenerator<Document> {
  const required: Field[] = options.idColumn ? ['text', 'id'] : ['text'];
  const rows = readTable(
    input,
    { required, optional: ['id', 'title'], headings: headingsOf(options) },
    options.onError,
  );
  let number = 0;
  try {
    for await (const { cells } of rows) yield rowDocument(nameOf(input), ++number, cells.text, cells.id, cells.title);
  } catch (error) {
    if (error instanceof AskfactsError && error.path && !options.textColumn) error.message += `\n${TEXT_HINT}`;
    throw error;
  }
}

async function* recordDocuments(
  records: Iterable<{ value: unknown; line?: number }> | AsyncIterable<{ value: unknown; line?: number }>,
  file: string,
  options: RowOptions,
): AsyncGenerator<Document> {
  const headings = headingsOf(options);
  let number = 0;
  for await (const { value, line } of records) {
    number++;
    const record = (typeof value === 'object' && !Array.isArray(value) && value) || {};
    const keys = Object.keys(record);
    const [text, id, title] = [headings.text, headings.id, headings.title].map((names) => {
      const [key] = names.flatMap((name) =>
        keys.includes(name) ? name : keys.filter((each) => headingKey(each) === headingKey(name)),
      );
      return key === undefined ? undefined : (record as Record<string, unknown>)[key];
    });
    const fault = recordFault(text, id, keys, options);
    if (fault) {
      const message = line === undefined ? `record ${number}: ${fault}` : fault;
      (options.onError ?? stopAtFault)(new AskfactsError('INVALID_INPUT', message, { file, line }));
    } else {
      yield rowDocument(file, number, String(text ?? ''), String(id ?? ''), typeof title === 'string' ? title : '');
    }
  }
}

function recordFault(text: unknown, id: unknown, keys: string[], options: RowOptions): string | undefined {
  const textKey = options.textColumn ?? 'text';
  if (keys.length === 0) return 'expected an object such as {"id": "a", "text": "..."}.';
  if (text === undefined) return `there is no "${textKey}". Its keys are ${keys.slice(0, 20).join(', ')}. ${TEXT_HINT}`;
  if (text !== null && typeof text !== 'string') return `"${textKey}" must be a string.`;
  if (id === undefined && options.idColumn) return `there is no "${options.idColumn}".`;
  if (typeof id === 'object' && id !== null) return 'the id must be a string or a number.';
  if (typeof id === 'number' && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    return 'the id is too large a number to read exactly. Put it in quotes.';
  }
  return undefined;
}

export function jsonLinesDocuments(input: Input, options: RowOptions): AsyncGenerator<Document> {
  return recordDocuments(readJsonLines(input, options.onError), nameOf(input), options);
}

/** One record or an array of them; or JSON Lines, which people often save as .json. */
export async function* jsonDocuments(input: Input, options: RowOptions): AsyncGenerator<Document> {
  const file = nameOf(input);
  const text = await readText(input);
  if (/^\s*\{[^\n]*\}\s*\n\s*\{/.test(text)) {
    return yield* jsonLinesDocuments({ name: file.replace(/\.(gz|bz2)$/i, ''), bytes: [Buffer.from(text)] }, options);
  }
  const records = [parseJson(text, { file })].flat().map((value) => ({ value }));
  yield* recordDocuments(records, file, options);
}
