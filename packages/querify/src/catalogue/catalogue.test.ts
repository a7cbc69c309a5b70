import { parseSchema } from '@askfacts/core';
import { expect, test } from 'vitest';
import { CATALOGUE, catalogueEntry, catalogueSchema, searchCatalogue } from './catalogue.js';

test('the whole catalogue is a valid schema of more than 100 relations', () => {
  const schema = catalogueSchema(CATALOGUE.map(({ name }) => name));
  expect(Object.keys(schema.relations).length).toBeGreaterThan(100);
  expect(parseSchema(schema)).toEqual(schema);
});

test('every name, alias and id finds its own entry', () => {
  for (const entry of CATALOGUE) {
    expect(entry.wikidata).toMatch(/^P\d+$/);
    for (const name of [entry.name, entry.wikidata, ...entry.aliases]) expect(catalogueEntry(name)).toBe(entry);
  }
});

test.each(['founded_by', 'Founded by', 'foundedBy', 'FOUNDED-BY', 'founder', 'p112'])('%s keeps its name', (name) => {
  expect(catalogueSchema([name]).relations[name]).toMatchObject({ questions: ['Who founded {subject}?'] });
});

test.each([
  ['spuose', 'Nearest: spouse'],
  ['born', 'Nearest: date_of_birth, place_of_birth'],
  ['constructor', 'no relation "constructor"'],
])('%s is refused', (name, message) => expect(() => catalogueSchema([name])).toThrow(message));

test('searches names, questions and ids', () => {
  const names = (query) => searchCatalogue(query).map(({ name }) => name);
  expect(names('married')).toEqual(['spouse']);
  expect(names('P26')).toEqual(['spouse']);
  expect(names('')).toHaveLength(CATALOGUE.length);
});
