import { escapeMarkup } from './escape-markup.js';
import { FACT_PROPERTIES, firstAppearances, type MergedFacts, propertiesOf } from './merged-facts.js';

/** Viewers show the attribute named `label`. */
const NODE_KEYS = ['label', 'type', 'aliases'];
const EDGE_KEYS = [['label', 'string'], ...Object.entries(FACT_PROPERTIES).map(([name, [type]]) => [name, type])];

function declare(owner: string, name?: string, type = 'string'): string {
  return `  <key id="${owner}_${name}" for="${owner}" attr.name="${name}" attr.type="${type}"/>\n`;
}

function data(owner: string, name: string | undefined, value: string | number | undefined): string {
  return value === undefined ? '' : `<data key="${owner}_${name}">${escapeMarkup(String(value))}</data>`;
}

export async function* formatGraphMl(facts: MergedFacts): AsyncGenerator<string> {
  const newEntities = firstAppearances();
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n';
  yield* NODE_KEYS.map((name) => declare('node', name));
  yield* EDGE_KEYS.map(([name, type]) => declare('edge', name, type));
  yield '  <graph edgedefault="directed">\n';
  for await (const fact of facts) {
    for (const { id, name, type, aliases } of newEntities(fact)) {
      const content = [name, type, aliases.join(' | ') || undefined].map((value, at) =>
        data('node', NODE_KEYS[at], value),
      );
      yield `    <node id="${escapeMarkup(id)}">${content.join('')}</node>\n`;
    }
    const content = [fact.relation, ...propertiesOf(fact)].map((value, at) => data('edge', EDGE_KEYS[at]![0], value));
    const [id, source, target] = [fact.id, fact.subject.id, fact.object.id].map(escapeMarkup);
    yield `    <edge id="${id}" source="${source}" target="${target}">${content.join('')}</edge>\n`;
  }
  yield '  </graph>\n</graphml>\n';
}
