import { AskfactsError, type Relation, type Schema } from '@askfacts/core';
import { distance } from 'fastest-levenshtein';
import type { CatalogueEntry } from './entry.js';
import { GENERAL, SCIENCE } from './general.js';
import { ORGANIZATIONS } from './organizations.js';
import { PEOPLE } from './people.js';
import { PLACES } from './places.js';
import { PRODUCTS, WORKS } from './works.js';
import { nameWords } from '../name-words.js';

/** Common relations, ready to ask. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  ...PEOPLE,
  ...ORGANIZATIONS,
  ...PLACES,
  ...WORKS,
  ...PRODUCTS,
  ...SCIENCE,
  ...GENERAL,
];

const keyOf = (name: string): string => nameWords(name).join(' ').toLowerCase();
const keysOf = ({ name, wikidata, aliases }: CatalogueEntry): string[] => [name, wikidata, ...aliases].map(keyOf);
const BY_KEY = new Map(CATALOGUE.flatMap((entry) => keysOf(entry).map((key) => [key, entry])));

/** Finds an entry by its name, an alias or its Wikidata id, however the words are cased and joined. */
export function catalogueEntry(name: string): CatalogueEntry | undefined {
  return BY_KEY.get(keyOf(name));
}

/** The entries whose names, topic or questions have a word that starts with each of the given words. */
export function searchCatalogue(query: string): CatalogueEntry[] {
  const wanted = nameWords(query.toLowerCase());
  return CATALOGUE.filter((entry) => {
    const questions = entry.questions.join(' ').replaceAll('{subject}', '');
    const words = nameWords([...keysOf(entry), entry.topic, questions].join(' ').toLowerCase());
    return wanted.every((start) => words.some((word) => (/\d/.test(start) ? word === start : word.startsWith(start))));
  });
}

function nearestNames(name: string): string[] {
  const key = keyOf(name);
  const misspelt = CATALOGUE.map((entry) => ({
    entry,
    edits: Math.min(...keysOf(entry).map((other) => (/\d/.test(other) ? Infinity : distance(key, other)))),
  }))
    .filter(({ edits }) => edits <= Math.max(2, key.length / 3))
    .sort((a, b) => a.edits - b.edits)
    .map(({ entry }) => entry);
  const related = key.split(' ').flatMap((word) => (word.length > 3 ? searchCatalogue(word) : []));
  return [...new Set([...misspelt, ...related])].slice(0, 3).map((entry) => entry.name);
}

function catalogueRelation(name: string): Relation {
  const entry = catalogueEntry(name);
  if (!entry) {
    const nearest = nearestNames(name);
    const hint = nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : '';
    throw new AskfactsError(
      'NOT_FOUND',
      `the catalogue has no relation "${name}".${hint}\n"askfacts relations" lists them all. For any other, write a question such as "Who founded {subject}?".`,
    );
  }
  const { questions, subject, object, single, symmetric } = entry;
  return { questions, ...(subject && { subject }), ...(object && { object }), single, symmetric };
}

/** A schema of built-in relations. Each keeps the name by which it was asked for. */
export function catalogueSchema(names: readonly string[]): Schema {
  return { relations: Object.fromEntries(names.map((name) => [name.trim(), catalogueRelation(name.trim())])) };
}
