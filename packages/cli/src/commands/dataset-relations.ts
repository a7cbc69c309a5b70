import { AskfactsError, isTriple, type KnowledgeRecord, type Schema } from '@askfacts/core';
import { headingKey } from '@askfacts/io';
import { catalogueEntry, catalogueSchema, forwardTemplates } from '@askfacts/querify';

/** Matches the relations of the facts to those of a schema or, without one, to those of the catalogue. */
export class RelationMatcher {
  /** The number of facts of each relation that has no questions. */
  readonly unmatched = new Map<string, number>();
  readonly #names = new Map<string, string | undefined>();

  constructor(private readonly given?: Schema) {}

  /** The records, with each fact under its relation's name in the schema. Facts of other relations are only counted. */
  async *renamed(records: Iterable<KnowledgeRecord> | AsyncIterable<KnowledgeRecord>): AsyncGenerator<KnowledgeRecord> {
    for await (const record of records) {
      if (!isTriple(record)) {
        yield record;
        continue;
      }
      if (!this.#names.has(record.relation)) this.#names.set(record.relation, this.#match(record.relation));
      const relation = this.#names.get(record.relation);
      if (relation === undefined) this.unmatched.set(record.relation, (this.unmatched.get(record.relation) ?? 0) + 1);
      else yield { ...record, relation };
    }
  }

  /** The relations that have facts. */
  schema(): Schema {
    const names = [...new Set(this.#names.values())].filter((name) => name !== undefined);
    const { given } = this;
    if (!given) return catalogueSchema(names);
    const unasked = names.find((name) => forwardTemplates(given.relations[name]!).length === 0);
    if (unasked) {
      throw new AskfactsError(
        'INVALID_SCHEMA',
        `relation "${unasked}" needs a question about its {subject}, such as "Who founded {subject}?".`,
      );
    }
    return { relations: Object.fromEntries(names.map((name) => [name, given.relations[name]!])) };
  }

  /** A relation such as spouse holds both ways, whether or not the schema says so. */
  symmetric(): string[] {
    return Object.entries(this.schema().relations)
      .filter(([name, { symmetric }]) => symmetric || catalogueEntry(name)?.symmetric)
      .map(([name]) => name);
  }

  #match(relation: string): string | undefined {
    const entry = catalogueEntry(relation);
    if (!this.given) return entry?.name;
    const names = Object.keys(this.given.relations);
    return (
      names.find((name) => name === relation) ??
      names.find((name) => headingKey(name) === headingKey(relation)) ??
      (entry && names.find((name) => catalogueEntry(name) === entry))
    );
  }
}
