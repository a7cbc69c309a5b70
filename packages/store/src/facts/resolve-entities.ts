import { type Argument, type EntityType, groupBy, type MergedEntity } from '@askfacts/core';
import { digest } from './digest.js';
import { nameKey } from './name-key.js';

/** How often one spelling of a name was met with one type. */
export type Spelling = readonly [value: string, type: EntityType, count: number];

export type EntityResolver = (argument: Pick<Argument, 'value' | 'type'>) => MergedEntity;

/** Commonest first. Ties go to the longer, then by spelling, so that the order of documents does not matter. */
function ranked<Item extends string>(spellings: readonly Spelling[], itemOf: (spelling: Spelling) => Item): Item[] {
  return [...groupBy(spellings, itemOf)]
    .map(([item, group]) => ({ item, count: group.reduce((sum, [, , count]) => sum + count, 0) }))
    .sort((a, b) => b.count - a.count || b.item.length - a.item.length || (a.item < b.item ? -1 : 1))
    .map(({ item }) => item);
}

/**
 * Sorts the spellings under one key into entities. They are one entity unless the store shows that they are not:
 * by two qualifiers (George W. and George H. W. Bush), or by one word that names both a person and a place (Jordan).
 */
export function resolveEntities(key: string, spellings: readonly Spelling[]): EntityResolver {
  const qualifiers = new Set(spellings.length > 1 ? spellings.map(([value]) => nameKey(value).qualifier) : []);
  qualifiers.delete('');
  const types = new Set(spellings.map(([, type]) => type));
  const isHomonym = !key.includes(' ') && types.size === 2 && types.has('person') && types.has('place');
  const senseOf = (value: string, type: EntityType): string =>
    `${qualifiers.size > 1 ? nameKey(value).qualifier : ''}/${isHomonym ? type : ''}`;

  const entities = new Map<string, MergedEntity>();
  for (const [sense, group] of groupBy(spellings, ([value, type]) => senseOf(value, type))) {
    const [name, ...aliases] = ranked(group, ([value]) => value);
    const rankedTypes = ranked(group, ([, type]) => type);
    const type = rankedTypes.find((each) => each !== 'other') ?? 'other';
    entities.set(sense, { id: digest([key, sense]), name: name!, type, aliases });
  }
  return ({ value, type }) => entities.get(senseOf(value, type))!;
}
