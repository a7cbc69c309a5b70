import type { EntityType, Relation } from '@askfacts/core';

export interface CatalogueEntry extends Relation {
  readonly name: string;
  /** The Wikidata property that runs in the same direction, such as `P26`. */
  readonly wikidata: string;
  readonly topic: string;
  /** Other names that find the entry. */
  readonly aliases: readonly string[];
}

type Settings = Partial<Pick<CatalogueEntry, 'subject' | 'object' | 'single' | 'symmetric' | 'aliases'>>;
type Row = readonly [name: string, wikidata: string, questions: string | readonly string[], settings?: Settings];

/** A type is set only where nearly every value has it: a band can be a performer, and a film can bear a person's name. */
export function entries(topic: string, subject: EntityType | undefined, rows: readonly Row[]): CatalogueEntry[] {
  return rows.map(([name, wikidata, questions, settings]) => ({
    name,
    wikidata,
    topic,
    questions: [questions].flat(),
    ...(subject && { subject }),
    single: false,
    symmetric: false,
    aliases: [],
    ...settings,
  }));
}
