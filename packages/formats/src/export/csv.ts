import type { MergedEntity } from '@askfacts/core';
import { formatRow } from '@askfacts/io';
import { FACT_PROPERTIES, type MergedFacts, propertiesOf } from './merged-facts.js';

/** One row a fact. */
export async function* formatLongCsv(facts: MergedFacts): AsyncGenerator<string> {
  yield formatRow(['subject', 'relation', 'object', ...Object.keys(FACT_PROPERTIES), 'subject_type', 'object_type']);
  for await (const fact of facts) {
    const { subject, relation, object } = fact;
    yield formatRow([subject.name, relation, object.name, ...propertiesOf(fact), subject.type, object.type]);
  }
}

/** One row an entity and one column a relation. The header needs every relation, so the rows are held until the end. */
export async function* formatWideCsv(facts: MergedFacts): AsyncGenerator<string> {
  const rows = new Map<string, { entity: MergedEntity; cells: Map<string, string> }>();
  const relations = new Set<string>();
  for await (const { subject, relation, object } of facts) {
    if (!rows.has(subject.id)) rows.set(subject.id, { entity: subject, cells: new Map() });
    const { cells } = rows.get(subject.id)!;
    cells.set(relation, cells.has(relation) ? `${cells.get(relation)} | ${object.name}` : object.name);
    relations.add(relation);
  }
  const columns = [...relations].sort();
  yield formatRow(['entity', 'entity_type', ...columns]);
  for (const { entity, cells } of rows.values()) {
    yield formatRow([entity.name, entity.type, ...columns.map((relation) => cells.get(relation))]);
  }
}
