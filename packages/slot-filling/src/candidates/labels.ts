import type { EntityType } from '@askfacts/core';
import { Passage, type SpanLabel, type Spot, Spotter } from '@askfacts/text';
import { CAUSES_OF_DEATH, CHARGES, JOB_TITLES, LEANINGS, RELIGIONS } from './word-lists.js';

const LISTS = {
  'JOB-TITLE': JOB_TITLES,
  CHARGES,
  'CAUSE-DEATH': CAUSES_OF_DEATH,
  RELIGION: RELIGIONS,
  POLITICAL: LEANINGS,
};

/** Table 1 of Roth et al.: the tagger's labels, and those of the word lists. */
export type Label = SpanLabel | keyof typeof LISTS;

const TYPES: Partial<Record<Label, EntityType>> = {
  PERSON: 'person',
  ORGANIZATION: 'organization',
  CITY: 'place',
  'STATE-OR-PROVINCE': 'place',
  COUNTRY: 'place',
  LOCATION: 'place',
  DATE: 'date',
  CARDINAL: 'number',
  MONEY: 'money',
  PERCENT: 'percent',
  URL: 'url',
};

/** The schema type that covers a label, if one does. */
export function typeOfLabel(label: Label | EntityType): EntityType | undefined {
  return label === label.toLowerCase() ? (label as EntityType) : TYPES[label as Label];
}

export function labelsOfType(type: EntityType): Label[] {
  return type === 'person' ? ['PERSON'] : type === 'organization' ? ['ORGANIZATION'] : [];
}

let spotter: Spotter<Label> | undefined;

/** The entries of the word lists in a text. Of nested ones, such as "prime minister" and "minister", the longest. */
export function findListed(text: string): Spot<Label>[] {
  if (!spotter) {
    spotter = new Spotter();
    for (const [label, entries] of Object.entries(LISTS)) {
      for (const entry of entries) spotter.addNames([entry], label as Label, { keepCapitals: true });
    }
  }
  let reached = 0;
  return spotter.find(new Passage(text)).filter(({ end }) => end > reached && (reached = end));
}
