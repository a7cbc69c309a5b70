import { AskfactsError, collect, ENTITY_TYPES, groupBy, parseEntityType, parseSchema } from '@askfacts/core';
import type { Extractor, RelationInput, Schema } from '@askfacts/core';
import { createExtractor, type ExtractorOptions } from '@askfacts/extract';
import { catalogueEntry, catalogueSchema } from '@askfacts/querify';
import type { Document } from '@langchain/core/documents';
import type { GraphDocument } from './graph-document.js';
import { relationshipType, toGraphDocument, type Labels } from './to-graph-document.js';

export interface GraphTransformerOptions extends ExtractorOptions {
  /** Relationship types and their questions, as in a schema: `{ FOUNDED_BY: 'Who founded {subject}?' }`. */
  readonly relations?: Readonly<Record<string, RelationInput>>;
  /** The types to look for. Each is defined in `relations` or named in the catalogue. Default: all of `relations`. */
  readonly allowedRelationships?: readonly string[];
  /** The labels of the nodes to keep, such as `Person`, `Company` or `Location`. Default: all. */
  readonly allowedNodes?: readonly string[];
  /** If false, nodes with other labels are kept too. Default true. */
  readonly strictMode?: boolean;
}

function schemaOf({ relations = {}, allowedRelationships = [] }: GraphTransformerOptions): Schema {
  const defined = new Map(Object.entries(relations).map(([name, relation]) => [relationshipType(name), relation]));
  const types = allowedRelationships.length > 0 ? allowedRelationships.map(relationshipType) : [...defined.keys()];
  if (types.length === 0) {
    throw new AskfactsError(
      'INVALID_OPTION',
      "Say what to look for: allowedRelationships: ['FOUNDED_BY'], or relations: { FOUNDED_BY: 'Who founded {subject}?' }.",
    );
  }
  const unknown = types.find((type) => !defined.has(type) && !catalogueEntry(type));
  if (unknown !== undefined) {
    throw new AskfactsError(
      'NOT_FOUND',
      `The catalogue has no relation ${unknown}. Give its question: relations: { ${unknown}: 'What ... {subject}?' }.`,
    );
  }
  const entries = types.map((type) => [type, defined.get(type) ?? catalogueSchema([type]).relations[type]]);
  return parseSchema({ relations: Object.fromEntries(entries) });
}

function labelsOf({ allowedNodes = [], strictMode = true }: GraphTransformerOptions): Labels {
  const titled = (word: string): string => word[0]!.toUpperCase() + word.slice(1).toLowerCase();
  const keepsAll = allowedNodes.length === 0 || !strictMode;
  const labels = new Map(keepsAll ? ENTITY_TYPES.map((type) => [type, titled(type)]) : []);
  // Backwards, so that of two labels for one type the first wins.
  for (const label of allowedNodes.toReversed()) {
    const type = parseEntityType(label);
    if (!type) {
      const known = ENTITY_TYPES.map(titled).join(', ');
      throw new AskfactsError(
        'INVALID_OPTION',
        `allowedNodes: "${label}" is no type that askfacts tells apart. Use ${known}.`,
      );
    }
    labels.set(type, titled(label.trim()));
  }
  return labels;
}

/** Stands in for LangChain's `LLMGraphTransformer`, with a local reader in place of a language model. */
export class AskfactsGraphTransformer {
  readonly #schema: Schema;
  readonly #labels: Labels;
  readonly #options: ExtractorOptions;
  #extractor?: Promise<Extractor>;

  constructor(options: GraphTransformerOptions) {
    this.#schema = schemaOf(options);
    this.#labels = labelsOf(options);
    this.#options = options;
  }

  /** One graph for each document, in order. The documents share the reader's batches. */
  async convertToGraphDocuments(
    documents: readonly Document[],
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<GraphDocument[]> {
    this.#extractor ??= createExtractor(this.#schema, this.#options).catch((error: unknown) => {
      // A failed download may work the next time.
      this.#extractor = undefined;
      throw error;
    });
    const texts = documents.map(({ pageContent }, index) => ({ id: String(index), text: pageContent }));
    const facts = groupBy(await collect((await this.#extractor).stream(texts, { signal })), ({ document }) => document);
    return documents.map((source, index) => toGraphDocument(source, facts.get(String(index)) ?? [], this.#labels));
  }

  async processResponse(document: Document): Promise<GraphDocument> {
    return (await this.convertToGraphDocuments([document]))[0]!;
  }

  /** Frees the model. The next call opens it again. */
  async close(): Promise<void> {
    const extractor = this.#extractor;
    this.#extractor = undefined;
    await (await extractor)?.close();
  }
}
