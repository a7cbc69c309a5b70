import { formatLongCsv, formatWideCsv } from './csv.js';
import { formatGraphMl } from './graphml.js';
import { formatReport } from './html-report.js';
import type { MergedFacts } from './merged-facts.js';
import { formatTurtle, type TurtleOptions } from './turtle.js';

export { formatNeo4jNodes, formatNeo4jRelationships } from './neo4j.js';
export type { MergedFacts, TurtleOptions };

async function* formatJsonLines(facts: MergedFacts): AsyncGenerator<string> {
  for await (const fact of facts) yield `${JSON.stringify(fact)}\n`;
}

const FORMATTERS = {
  jsonl: formatJsonLines,
  csv: formatLongCsv,
  wide: formatWideCsv,
  turtle: formatTurtle,
  graphml: formatGraphMl,
  html: formatReport,
};

/** The formats that make one file. Neo4j takes two: see `formatNeo4jNodes`. */
export type ExportFormat = keyof typeof FORMATTERS;

/** Streams a merged knowledge base as the text of one file. */
export function exportFacts(facts: MergedFacts, format: ExportFormat, options?: TurtleOptions): AsyncIterable<string> {
  return FORMATTERS[format](facts, options);
}
