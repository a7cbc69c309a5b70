import { AskfactsError, parseEntityType, type SlotQuery } from '@askfacts/core';
import { type Input, nameOf, readText } from '@askfacts/io';
import { SaxesParser } from 'saxes';

function typeOf(spelling: string): SlotQuery['type'] | undefined {
  const type = spelling.toLowerCase() === 'per' ? 'person' : parseEntityType(spelling);
  return type === 'person' || type === 'organization' ? type : undefined;
}

/** Reads TAC KBP query XML: each `<query id>` has a `<name>`, an `<enttype>` and perhaps slots to `<ignore>`. */
export async function readTacQueries(input: Input): Promise<SlotQuery[]> {
  const file = nameOf(input);
  const parser = new SaxesParser();
  const queries = new Map<string, SlotQuery>();
  const text = await readText(input);
  // XML allows nothing before its declaration, but editors leave blank lines there.
  const blankLines = /^\s*/.exec(text)![0].split('\n').length - 1;
  const refuse = (message: string, line = parser.line): never => {
    throw new AskfactsError('INVALID_INPUT', message, { file, line: line + blankLines });
  };
  let open: { id: string; line: number; fields: Map<string, string> } | undefined;
  let content = '';

  parser.on('error', ({ message }) => refuse(`this is not well-formed XML: ${message.replace(/^\d+:\d+: /, '')}`));
  parser.on('text', (part) => (content += part));
  parser.on('cdata', (part) => (content += part));
  parser.on('opentag', ({ name, attributes }) => {
    content = '';
    if (name.toLowerCase() !== 'query') return;
    const id = (attributes.id ?? attributes.ID)?.trim() || refuse('a query needs an id, as in <query id="SF_001">.');
    if (open) refuse('a query cannot stand inside another.');
    if (queries.has(id)) refuse(`two queries have the id "${id}".`);
    open = { id, line: parser.line, fields: new Map() };
  });
  parser.on('closetag', ({ name }) => {
    if (!open) return;
    const { id, line, fields } = open;
    const tag = name.toLowerCase();
    if (tag !== 'query') return void fields.set(tag, content.trim().replace(/\s+/g, ' '));
    queries.set(id, {
      id,
      name: fields.get('name') || refuse(`the query "${id}" has no <name>.`, line),
      type: typeOf(fields.get('enttype') ?? '') ?? refuse(`the query "${id}" needs an <enttype> of PER or ORG.`, line),
      ignore: (fields.get('ignore') ?? '').split(/[\s,]+/).filter((slot) => slot !== ''),
    });
    open = undefined;
  });
  parser.write(text.trimStart()).close();
  if (queries.size === 0) throw new AskfactsError('INVALID_INPUT', 'there is no <query> in this file.', { file });
  return [...queries.values()];
}
