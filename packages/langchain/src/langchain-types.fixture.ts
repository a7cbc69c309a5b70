// Compiled by a test, never run: what the transformer gives must go where LangChain's own classes do.
import type { Document } from '@langchain/core/documents';
import type { GraphDocument, Neo4jGraph } from '@langchain/neo4j';
import type { AskfactsGraphTransformer } from './graph-transformer.js';

declare const transformer: AskfactsGraphTransformer;
declare const graph: Neo4jGraph;
declare const documents: Document[];

export const dropIn: {
  convertToGraphDocuments(documents: Document[]): Promise<GraphDocument[]>;
  processResponse(document: Document): Promise<GraphDocument>;
} = transformer;

await graph.addGraphDocuments(await transformer.convertToGraphDocuments(documents));

// @ts-expect-error Plain objects are refused, which shows that the types above were really found.
await graph.addGraphDocuments([{ nodes: [], relationships: [], source: documents[0]! }]);
