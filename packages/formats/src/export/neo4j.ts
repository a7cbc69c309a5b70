import { formatExactRow } from '@askfacts/io';
import { FACT_PROPERTIES, firstAppearances, type MergedFacts, oneLine, propertiesOf } from './merged-facts.js';

// These files are for `neo4j-admin database import`, which would keep a formula guard as part of the value,
// and which refuses a line break inside a cell.

export async function* formatNeo4jNodes(facts: MergedFacts): AsyncGenerator<string> {
  const newEntities = firstAppearances();
  yield formatExactRow(['id:ID', 'name', 'type', 'aliases', ':LABEL']);
  for await (const fact of facts) {
    for (const { id, name, type, aliases } of newEntities(fact)) {
      const label = type[0]!.toUpperCase() + type.slice(1);
      yield formatExactRow([id, oneLine(name), type, oneLine(aliases.join(' | ')), `Entity;${label}`]);
    }
  }
}

export async function* formatNeo4jRelationships(facts: MergedFacts): AsyncGenerator<string> {
  const properties = Object.entries(FACT_PROPERTIES).map(([name, [type]]) => `${name}:${type}`);
  yield formatExactRow([':START_ID', ':END_ID', ':TYPE', ...properties]);
  for await (const fact of facts) {
    yield formatExactRow([fact.subject.id, fact.object.id, oneLine(fact.relation), ...propertiesOf(fact)]);
  }
}
