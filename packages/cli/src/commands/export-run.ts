import { mkdir } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { AskfactsError } from '@askfacts/core';
import { exportFacts, type ExportFormat, formatNeo4jNodes, formatNeo4jRelationships } from '@askfacts/formats';
import { checkOutput, writeOutput } from '../output.js';
import { withStoredFacts } from '../stored-facts.js';
import type { ExportFlags } from './export.js';

const BY_EXTENSION: Readonly<Record<string, ExportFormat>> = {
  '': 'jsonl',
  '.jsonl': 'jsonl',
  '.csv': 'csv',
  '.ttl': 'turtle',
  '.graphml': 'graphml',
  '.html': 'html',
};

/** How each export opens, which tells it from a file of the user's. */
const OPENINGS: Readonly<Record<ExportFormat | 'neo4j', RegExp>> = {
  jsonl: /^\{"id":"[0-9a-f]{16}","subject":\{"id"/,
  csv: /^subject,relation,object,confidence,evidence,document,page,start,/,
  wide: /^entity,entity_type\b/,
  turtle: /^(@prefix .*\n)*@prefix af: <urn:askfacts:/,
  graphml: /^<\?xml .*\n<graphml .*\n {2}<key id="node_label"/,
  html: /<title>Knowledge base<\/title>\n<style>\n:root \{ color-scheme/,
  neo4j: /^(id:ID,name,type,aliases,|:START_ID,:END_ID,:TYPE,confidence:double,evidence:)/,
};

const WRITE_SIZE = 64 * 1024;

/** Joins small pieces into few writes. Nothing is written until the first is full, so an early fault spoils no file. */
async function* joined(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const piece of pieces) {
    held += piece;
    if (held.length < WRITE_SIZE) continue;
    yield held;
    held = '';
  }
  yield held;
}

async function exportForNeo4j(flags: ExportFlags): Promise<void> {
  const { out, force } = flags;
  if (out === undefined) throw new AskfactsError('INVALID_OPTION', 'Neo4j takes two files: give --out a folder.');
  const [nodes, relationships] = [join(out, 'nodes.csv'), join(out, 'relationships.csv')];
  await withStoredFacts(flags, async (facts) => {
    await mkdir(out, { recursive: true });
    for (const path of [nodes, relationships]) await checkOutput(path, OPENINGS.neo4j, force);
    await writeOutput(joined(formatNeo4jNodes(facts())), nodes);
    await writeOutput(joined(formatNeo4jRelationships(facts())), relationships);
  });
  console.error(`Load with: neo4j-admin database import full --nodes=${nodes} --relationships=${relationships}`);
}

export async function runExport(flags: ExportFlags): Promise<void> {
  const { out, force, base, format = BY_EXTENSION[extname(out ?? '').toLowerCase()] } = flags;
  if (format === undefined) {
    const known = Object.keys(BY_EXTENSION).filter(Boolean).join(', ');
    throw new AskfactsError('INVALID_OPTION', `Give --format, or a file name that ends in one of ${known}.`);
  }
  if (format === 'neo4j') return exportForNeo4j(flags);
  if (out !== undefined) await checkOutput(out, OPENINGS[format], force);
  await withStoredFacts(flags, (facts) => writeOutput(joined(exportFacts(facts(), format, { base })), out));
}
