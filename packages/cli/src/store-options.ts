import { AskfactsError } from '@askfacts/core';
import type { FactCondition, FactFilter } from '@askfacts/store';
import { type Command, Option } from 'commander';
import { probability, repeated, wholeNumber } from './options.js';

export interface StoreUpdateFlags {
  readonly store?: string;
  readonly subjectsWhere?: readonly FactCondition[];
  readonly prune?: boolean;
}

export interface StoreQueryFlags extends Omit<FactFilter, 'relations' | 'where'> {
  readonly store: string;
  readonly relation?: readonly string[];
  readonly subjectsWhere?: readonly FactCondition[];
}

function subjectsWhereOption(): Option {
  const description = 'only subjects of which the store knows this, such as occupation=cryptographer (repeatable)';
  return new Option('--subjects-where <relation[=value]>', description).argParser(
    (text, earlier: readonly FactCondition[] = []) => {
      const [relation, ...value] = text.split('=');
      return [...earlier, { relation: relation!.trim(), ...(value.length > 0 && { object: value.join('=').trim() }) }];
    },
  );
}

export function withStoreUpdateOptions(command: Command): Command {
  return command
    .option('--store <folder>', 'also merge the facts into this knowledge base, and read only what it lacks')
    .addOption(subjectsWhereOption().conflicts('entities'))
    .option('--prune', 'remove from the store every document that is not among the inputs');
}

export function usesStore<Flags extends StoreUpdateFlags>(flags: Flags): flags is Flags & { store: string } {
  if (flags.store === undefined && (flags.subjectsWhere || flags.prune)) {
    throw new AskfactsError('INVALID_OPTION', `${flags.prune ? '--prune' : '--subjects-where'} needs --store.`);
  }
  return flags.store !== undefined;
}

export function withStoreQueryOptions(command: Command): Command {
  return command
    .requiredOption('--store <folder>', 'a knowledge base made by `askfacts extract --store`')
    .option('--subject <name>', 'only facts about this subject')
    .option('--relation <name>', 'only this relation (repeatable)', repeated)
    .option('--object <name>', 'only facts with this object')
    .option('--entity <name>', 'only facts with this name on either side')
    .option('--search <text>', 'only facts with this text in a name or in their evidence')
    .option('--document <id>', 'only facts with evidence in this document')
    .addOption(subjectsWhereOption())
    .option('--min-confidence <confidence>', 'only facts at least this sure', probability)
    .option('--conflicts', 'only facts that contradict another in a `single` relation')
    .option('--include-wrong', 'also facts marked wrong')
    .option('--limit <count>', 'stop after this many facts', wholeNumber);
}

export function filterOf(flags: StoreQueryFlags): FactFilter {
  return { ...flags, relations: flags.relation, where: flags.subjectsWhere };
}
