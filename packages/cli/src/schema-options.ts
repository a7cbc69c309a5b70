import { AskfactsError, parseSchema, type Schema } from '@askfacts/core';
import type { Command } from 'commander';
import { repeated } from './options.js';

export interface SchemaFlags {
  readonly schema?: string;
  readonly ask?: readonly string[];
  readonly relations?: readonly string[];
}

export function withSchemaOptions(command: Command): Command {
  return command
    .option('-s, --schema <file>', 'relations and their questions, as YAML or JSON')
    .option(
      '-a, --ask <question>',
      'a relation as one question, such as "Who founded {subject}?" (repeatable)',
      repeated,
    )
    .option(
      '-r, --relations <names>',
      'relations from the catalogue, separated by commas (see `askfacts relations`)',
      repeated,
    );
}

/** "Who founded {subject}?" is called who_founded. Questions that would share a name keep their whole text. */
function askedSchema(questions: readonly string[]): Schema {
  const nameOf = (question: string): string =>
    question
      .replace(/\{[^}]*\}(['’]s)?/g, ' ')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('_') ?? question;
  const isShared = (question: string): boolean =>
    questions.some((other) => other !== question && nameOf(other) === nameOf(question));
  return parseSchema({
    relations: Object.fromEntries(
      questions.map((question) => [isShared(question) ? question : nameOf(question), question]),
    ),
  });
}

export function hasSchema({ schema, ask, relations }: SchemaFlags): boolean {
  return (schema ?? ask ?? relations) !== undefined;
}

/** The relations of all three options together. */
export async function loadSchema(flags: SchemaFlags): Promise<Schema> {
  if (!hasSchema(flags)) {
    throw new AskfactsError(
      'INVALID_OPTION',
      'Say what to look for: --ask "Who founded {subject}?", --relations founded_by or --schema schema.yaml.',
    );
  }
  const parts: Schema[] = [];
  if (flags.schema !== undefined) parts.push(await (await import('@askfacts/formats')).readSchema(flags.schema));
  if (flags.ask) parts.push(askedSchema(flags.ask));
  if (flags.relations) {
    const names = flags.relations.flatMap((list) => list.split(',')).map((name) => name.trim());
    parts.push((await import('@askfacts/querify')).catalogueSchema(names.filter(Boolean)));
  }
  const entries = parts.flatMap(({ relations }) => Object.entries(relations));
  const twice = entries.find(([name], at) => entries.findIndex(([other]) => other === name) < at);
  if (twice)
    throw new AskfactsError(
      'INVALID_OPTION',
      `The relation "${twice[0]}" is given twice. Rename it in the schema, or leave one out.`,
    );
  return parseSchema({ relations: Object.fromEntries(entries) });
}
