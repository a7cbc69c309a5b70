import { AskfactsError, parseSchema, type Relation, type RelationInput, type Schema } from '@askfacts/core';
import { type Input, MEGABYTE, nameOf, readText } from '@askfacts/io';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, stringify } from 'yaml';

export const MAX_SCHEMA_BYTES = 8 * MEGABYTE;

const UNQUOTED_PLACEHOLDER = /(?:^\s*-\s+|^[^"'#]*:\s+\[?\s*)(\{+\s*(?:subject|object)\s*\}.*?)\]?\s*$/i;

/** Where the path leads in the source, or as near as it gets. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) && node.items.find((item) => isScalar(item.key) && String(item.key.value) === key);
    node = pair ? pair.value : isSeq(node) ? node.items[Number(key)] : undefined;
    const marker = pair ? pair.key : node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

function syntaxFault(message: string, sourceLine: string): string {
  const question = UNQUOTED_PLACEHOLDER.exec(sourceLine.slice(0, 1000))?.[1];
  if (question)
    return `YAML takes a value that starts with "{" for a map. Put it in quotes: ${JSON.stringify(question)}`;
  if (message.includes('keys must be unique')) return `this name is already used above: ${sourceLine.trim()}`;
  const hint = /: .*: |[[{].*\{(subject|object)\}/.test(sourceLine.slice(0, 1000))
    ? ' Put quotes around a question that holds ": " or stands inside [ ] or { }.'
    : '';
  return `this is not valid YAML or JSON: ${message}.${hint}`;
}

/** Parses a schema written in YAML or JSON. A fault names its line. */
export function parseSchemaText(text: string, file?: string): Schema {
  const source = text.replace(/\r+\n?/g, '\n');
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line);
  const [fault] = document.errors;
  if (fault) {
    const line = lineAt(fault.pos[0]);
    const message = syntaxFault(fault.message, source.split('\n')[line - 1] ?? '');
    throw new AskfactsError('INVALID_SCHEMA', message, { file, line });
  }
  try {
    return parseSchema(document.toJS({ maxAliasCount: 10_000 }));
  } catch (cause) {
    const path = cause instanceof AskfactsError ? cause.path : undefined;
    const line = path && lineAt(offsetOf(document, path));
    throw new AskfactsError('INVALID_SCHEMA', (cause as Error).message, { file, line, path });
  }
}

export async function readSchema(input: Input): Promise<Schema> {
  return parseSchemaText(await readText(input, MAX_SCHEMA_BYTES), nameOf(input));
}

function shortestForm(relation: Relation): RelationInput {
  const { questions, ...settings } = relation;
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== false);
  if (given.length > 0) return { questions, ...Object.fromEntries(given) };
  return questions.length === 1 ? questions[0]! : questions;
}

/** The schema as YAML, with defaults left out. */
export function formatSchema({ relations }: Schema): string {
  const short = Object.entries(relations).map(([name, relation]) => [name, shortestForm(relation)]);
  return stringify({ relations: Object.fromEntries(short) }, { lineWidth: 0, aliasDuplicateObjects: false });
}
