import { collect, factId } from '@askfacts/core';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from '../temporary-folder.fixture.js';
import { openFactStore } from './fact-store.js';
import { updateStore } from './update-store.js';

export const SCHEMA = {
  relations: { founder: 'Who founded {subject}?', born: { questions: 'When was {subject} born?', single: true } },
};

/** Finds, with confidence 0.6, one fact in each line of the form `subject|relation|object|any words|subject type`. */
function factsIn({ id, text }, { relations }) {
  return [...text.matchAll(/^(.+?)\|(\w+)\|([^|\n]+)\|?[^|\n]*\|?(.*)$/dgm)]
    .filter((match) => match[2] in relations)
    .map((match) => {
      const span = (group) => ({ text: match[group], start: match.indices[group][0], end: match.indices[group][1] });
      const statement = {
        document: id,
        relation: match[2],
        subject: { ...span(1), value: match[1], type: match[4] || 'organization' },
        object: { ...span(3), value: match[3], type: /^\d/.test(match[3]) ? 'date' : 'person' },
      };
      return { id: factId(statement), ...statement, confidence: 0.6, source: { method: 'pattern' }, evidence: span(0) };
    });
}

export async function testStore(folder = temporaryFolder()) {
  const store = await openFactStore(folder);
  onTestFinished(() => store.close());
  /** Runs an update, and gives what was read as `document:relations`. */
  async function update(texts, { source, ...options } = {}) {
    const reads = [];
    const createExtractor = async (schema) => ({
      async extract(document) {
        if (document.text === 'fail') throw new Error('failed');
        reads.push(`${document.id}:${Object.keys(schema.relations)}`);
        return factsIn(document, schema);
      },
      close: async () => {},
    });
    const documents = Object.entries(texts).map(([id, text]) => ({ id, text, source }));
    await collect(updateStore(store, documents, { schema: SCHEMA, createExtractor, ...options }));
    return reads.sort();
  }
  const query = (filter) => collect(store.query(filter));
  const triples = async (filter) =>
    (await query(filter)).map(({ subject, relation, object }) => `${subject.name}|${relation}|${object.name}`).sort();
  return { store, folder, update, query, triples };
}
