// LangChain keeps these three classes in its large integration packages, not in its core. TypeScript compares classes
// by their members, so ones with the same members and base class go wherever those do.
import type { Document } from '@langchain/core/documents';
import { Serializable } from '@langchain/core/load/serializable';

export class Node extends Serializable {
  lc_namespace = ['langchain', 'graph', 'document_node'];

  constructor(
    public id: string | number,
    public type: string,
    public properties: Record<string, unknown> = {},
  ) {
    super({ id, type, properties });
  }
}

export class Relationship extends Serializable {
  lc_namespace = ['langchain', 'graph', 'document_relationship'];

  constructor(
    public source: Node,
    public target: Node,
    public type: string,
    public properties: Record<string, unknown> = {},
  ) {
    super({ source, target, type, properties });
  }
}

export class GraphDocument extends Serializable {
  lc_namespace = ['langchain', 'graph', 'graph_document'];

  constructor(
    public nodes: Node[],
    public relationships: Relationship[],
    public source: Document,
  ) {
    super({ nodes, relationships, source });
  }
}
