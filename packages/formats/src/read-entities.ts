import { AskfactsError, collect, type Entity, ENTITY_TYPES, type ErrorDetails, parseEntityType } from '@askfacts/core';
import { extensionOf, headerSeparator, type Input, nameOf, readAllBytes, readLines, readTable } from '@askfacts/io';

const COLUMNS = {
  required: ['name'],
  optional: ['aliases', 'type'],
  headings: { name: ['name', 'entity', 'names', 'entities'], aliases: ['aliases', 'alias'] },
} as const;

const tidy = (name: string): string => name.trim().replace(/\s+/g, ' ');

function entityOf(cells: { name: string; aliases?: string; type?: string }, place: ErrorDetails): Entity {
  const name = tidy(cells.name);
  if (name === '') throw new AskfactsError('INVALID_INPUT', 'the row has no name.', place);
  const aliases = (cells.aliases ?? '')
    .split(/[|;\n]/)
    .map(tidy)
    .filter(Boolean);
  const typeName = cells.type?.trim();
  const type = typeName ? parseEntityType(typeName) : undefined;
  if (typeName && !type) {
    const message = `"${typeName}" is not a type. Use one of ${ENTITY_TYPES.join(', ')}, or leave it empty.`;
    throw new AskfactsError('INVALID_INPUT', message, place);
  }
  return { name, ...(aliases.length > 0 && { aliases }), ...(type && { type }) };
}

/** Reads one name a line, or a table with `name` and optionally `aliases` (separated by | or ;) and `type`. */
export async function readEntities(input: Input): Promise<Entity[]> {
  const file = nameOf(input);
  const held = { name: file.replace(/\.(gz|bz2)$/i, ''), bytes: [await readAllBytes(input)] };
  const lines = (await collect(readLines(held))).filter(({ text }) => text.trim() !== '');
  const isSpreadsheet = ['.csv', '.tsv'].includes(extensionOf(input));
  const hasHeader = lines.slice(0, isSpreadsheet ? 30 : 1).some(({ text }) => headerSeparator(text, COLUMNS));
  const entities = hasHeader
    ? (await collect(readTable(held, COLUMNS))).map(({ cells, line }) => entityOf(cells, { file, line }))
    : lines.map(({ text, line }) => {
        const quoted = /^\s*"((?:[^"]|"")*)"\s*$/.exec(text)?.[1];
        if (quoted === undefined && (isSpreadsheet ? /[,;\t]/ : /\t/).test(text.trim())) {
          const message = 'a list with several columns needs a header row: name, and optionally aliases and type.';
          throw new AskfactsError('INVALID_INPUT', message, { file, line });
        }
        return entityOf({ name: quoted?.replaceAll('""', '"') ?? text }, { file, line });
      });
  if (entities.length === 0) throw new AskfactsError('INVALID_INPUT', 'the list has no names.', { file });
  return entities;
}
