import { AskfactsError, collect, type Fact, parseEntityType, type SlotQuery } from '@askfacts/core';
import { formatTacResponse, readTacQueries, readTacResponses } from '@askfacts/formats';
import { parseJson, readText } from '@askfacts/io';
import {
  type FillOptions,
  type FillProgress,
  fillSlots,
  MAX_DOCUMENTS,
  mergeResponses,
  responsesOf,
  RUNS,
} from '@askfacts/slot-filling';
import { type LinkStore, openCorpusIndex, openLinkStore } from '@askfacts/store';
import { checkFactOutput, writeFacts } from '../fact-output.js';
import { checkOutput, writeOutput } from '../output.js';
import { counted, statusLine } from '../progress.js';
import { lazyReader } from '../reader-options.js';
import { printable } from '../table.js';
import { loadJudge } from './fill-judge.js';
import type { FillFlags } from './fill.js';
import { loadSlots } from './slot-options.js';

function namedQuery(name: string | undefined, { type: spelling = '', merge }: FillFlags): SlotQuery {
  if (name === undefined)
    throw new AskfactsError(
      'INVALID_OPTION',
      'Give a name, as in: askfacts fill "Ada Lovelace" --type person. Or give --queries.',
    );
  if (merge !== undefined) throw new AskfactsError('INVALID_OPTION', '--merge needs --queries.');
  const type = parseEntityType(spelling.replace(/^per$/i, 'person'));
  if (type === 'person' || type === 'organization') return { id: name, name: name.trim(), type };
  throw new AskfactsError('INVALID_OPTION', `Say what "${name}" is: --type person or --type organization.`);
}

async function readCutoffs(file: string): Promise<Record<string, number>> {
  const cutoffs = parseJson(await readText(file), { file });
  const isTable = cutoffs instanceof Object && !Array.isArray(cutoffs);
  if (isTable && Object.values(cutoffs).every((count) => Number.isInteger(count) && count >= 0))
    return cutoffs as Record<string, number>;
  throw new AskfactsError('INVALID_INPUT', 'cut-offs give each slot a whole number, as in {"per:title": 4}.', { file });
}

/** Aliases are a help, not a need. */
async function openLinksIfBuilt(store: string): Promise<LinkStore | undefined> {
  try {
    return await openLinkStore(store, { create: false });
  } catch (error) {
    if (error instanceof AskfactsError && error.code === 'NOT_FOUND') return undefined;
    throw error;
  }
}

async function fill(query: SlotQuery, options: FillOptions): Promise<Fact[]> {
  const name = printable(query.name);
  const status = statusLine(
    ({ judged, retrieved }: FillProgress) => `${name}: ${judged} of ${counted(retrieved, 'document')}`,
  );
  let retrieved = 0;
  const onProgress = (progress: FillProgress): void => {
    retrieved = progress.retrieved;
    status.update(progress);
  };
  const facts = await fillSlots(query, { ...options, onProgress }).finally(status.clear);
  const note =
    retrieved === (options.maxDocuments ?? MAX_DOCUMENTS) ? ', which is the limit: --max-documents raises it' : '';
  console.error(
    retrieved === 0
      ? `${name}: no document has this name.`
      : `${name}: ${counted(facts.length, 'fact')} from ${counted(retrieved, 'document')}${note}`,
  );
  return facts;
}

async function* responseLines(
  queries: readonly SlotQuery[],
  options: FillOptions,
  { merge, runId, run }: FillFlags,
): AsyncGenerator<string> {
  const others = merge === undefined ? undefined : await collect(readTacResponses(merge));
  for (const query of queries) {
    const own = responsesOf(query, await fill(query, options), options.slots);
    const responses = others ? await mergeResponses(query, [...own, ...others], options) : own;
    yield responses.map((response) => formatTacResponse(response, runId ?? run ?? 'askfacts')).join('');
  }
}

export async function runFill(name: string | undefined, flags: FillFlags): Promise<void> {
  const { store, out, force, queries: queryFile } = flags;
  if (name !== undefined && queryFile !== undefined)
    throw new AskfactsError('INVALID_OPTION', 'Give a name or --queries, not both.');
  const queries = queryFile === undefined ? [namedQuery(name, flags)] : await readTacQueries(queryFile);
  const slots = await loadSlots(flags);
  const cutoffs = typeof flags.cutoffs === 'string' ? await readCutoffs(flags.cutoffs) : flags.cutoffs;
  // Another run's responses look like this one's, and may have taken hours: only --force replaces them.
  if (queryFile === undefined) await checkFactOutput(flags);
  else if (out !== undefined) await checkOutput(out, /(?!)/, force);

  const corpus = await openCorpusIndex(store, { create: false });
  const reader = lazyReader(flags);
  let links: LinkStore | undefined;
  try {
    links = await openLinksIfBuilt(store);
    const options: FillOptions = {
      ...(flags.run && RUNS[flags.run]),
      ...(cutoffs && { cutoffs }),
      ...(flags.lastNames && { lastNames: true }),
      corpus,
      links,
      slots,
      judge: await loadJudge(flags, slots, reader),
      aliases: flags.alias,
      maxDocuments: flags.maxDocuments,
    };
    if (queryFile !== undefined) return await writeOutput(responseLines(queries, options, flags), out);
    const facts = await fill(queries[0]!, options);
    await writeFacts(
      facts,
      flags,
      facts.map(({ relation }) => relation),
    );
  } finally {
    await Promise.all([reader.close(), corpus.close(), links?.close()]);
  }
}
