import { groupBy, type EntityType, type Fact } from '@askfacts/core';
import type { Document } from '@langchain/core/documents';
import { GraphDocument, Node, Relationship } from './graph-document.js';

/** The label of each type of entity that may be in the graph. */
export type Labels = ReadonlyMap<EntityType, string>;

/** As LangChain writes it: `founded by` and `founded_by` become `FOUNDED_BY`. */
export function relationshipType(relation: string): string {
  return relation.trim().replace(/\s+/g, '_').toUpperCase();
}

/** One node for each name and one relationship for each statement, with the evidence of its surest mention. */
export function toGraphDocument(source: Document, facts: readonly Fact[], labels: Labels): GraphDocument {
  const surestFirst = facts.toSorted((a, b) => b.confidence - a.confidence);
  const types = new Map<string, EntityType>();
  for (const { value, type } of surestFirst.flatMap(({ subject, object }) => [subject, object])) {
    // A graph store merges nodes by label and id, so a name must keep one label. "other" only says that none is known.
    if ((types.get(value) ?? 'other') === 'other') types.set(value, type);
  }
  const nodes = new Map<string, Node>();
  const nodeOf = (name: string): Node => {
    if (!nodes.has(name)) nodes.set(name, new Node(name, labels.get(types.get(name)!)!));
    return nodes.get(name)!;
  };
  const allowed = surestFirst.filter(({ subject, object }) =>
    [subject, object].every(({ value }) => labels.has(types.get(value)!)),
  );
  const statements = groupBy(allowed, ({ subject, relation, object }) =>
    JSON.stringify([subject.value, relation, object.value]),
  );
  const relationships = [...statements.values()]
    .map(([surest]) => surest!)
    .sort((a, b) => a.evidence.start - b.evidence.start || a.object.start - b.object.start)
    .map(
      ({ subject, object, relation, confidence, evidence: { text, start, end } }) =>
        new Relationship(nodeOf(subject.value), nodeOf(object.value), relationshipType(relation), {
          confidence,
          evidence: text,
          start,
          end,
        }),
    );
  return new GraphDocument([...nodes.values()], relationships, source);
}
