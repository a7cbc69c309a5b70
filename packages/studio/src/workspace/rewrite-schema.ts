import { isDeepStrictEqual } from 'node:util';
import { AskfactsError, type Schema } from '@askfacts/core';
import { formatSchema, parseSchemaText } from '@askfacts/formats';
import { isCollection, isMap, isNode, isScalar, isSeq, parse, parseDocument, type Document } from 'yaml';

/** Changes a node to hold a value, keeping every part of it, with its comments, that can stay. */
function reconcile(document: Document, node: unknown, value: unknown): unknown {
  if (isNode(node) && isDeepStrictEqual(node.toJS(document), value)) return node;
  if (isScalar(node) && typeof value !== 'object') return Object.assign(node, { value, source: undefined });
  if (isSeq(node) && Array.isArray(value)) {
    const isKept = (item: unknown, wanted: unknown): boolean => isScalar(item) && item.value === wanted;
    node.items = value.map((wanted) => node.items.find((item) => isKept(item, wanted)) ?? document.createNode(wanted));
    return node;
  }
  if (isMap(node) && typeof value === 'object' && value !== null && !Array.isArray(value)) {
    const pairs = new Map(node.items.map((pair) => [String(pair.key), pair]));
    node.items = Object.entries(value).map(([key, wanted]) => {
      const pair = pairs.get(key);
      return pair
        ? Object.assign(pair, { value: reconcile(document, pair.value, wanted) })
        : document.createPair(key, wanted);
    });
    return node;
  }
  const fresh = document.createNode(value);
  if (!isNode(node)) return fresh;
  const comments = [node.commentBefore, node.comment].filter(Boolean).join('\n') || undefined;
  return Object.assign(fresh, isCollection(fresh) ? { commentBefore: comments } : { comment: comments });
}

export function sameSchema(a: Schema, b: Schema): boolean {
  return formatSchema(a) === formatSchema(b);
}

/** The text of a schema file once it holds `schema`. Comments stay, and so does the wording of unchanged relations. */
export function rewriteSchema(text: string, schema: Schema, file: string): string {
  const wanted = parse(formatSchema(schema)) as { relations: Record<string, unknown> };
  if (/\.json$/i.test(file)) return `${JSON.stringify({ ...(text.trim() && parse(text)), ...wanted }, null, 2)}\n`;
  if (text.trim() === '') return formatSchema(schema);

  const document = parseDocument(text, { merge: true });
  const written = (document.toJS() as typeof wanted).relations;
  const before = parseSchemaText(text, file).relations;
  for (const [name, relation] of Object.entries(schema.relations)) {
    if (JSON.stringify(before[name]) === JSON.stringify(relation)) wanted.relations[name] = written[name];
  }
  try {
    document.set('relations', reconcile(document, document.get('relations', true), wanted.relations));
    const rewritten = document.toString({ lineWidth: 0 });
    if (sameSchema(parseSchemaText(rewritten, file), schema)) return rewritten;
  } catch {
    // An alias has lost its anchor, which the message below covers.
  }
  throw new AskfactsError(
    'INVALID_SCHEMA',
    'its YAML anchors tie a changed relation to others, so it was left as it is. Use Download instead.',
    { file },
  );
}
