export { AskfactsGraphTransformer, type GraphTransformerOptions } from './graph-transformer.js';
export { GraphDocument, Node, Relationship } from './graph-document.js';
