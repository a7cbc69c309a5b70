import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { AskfactsError, type Document, type KnowledgeRecord } from '@askfacts/core';
import { dumpKind, readWikidataDump, readWikiExtractor, readWikipediaDump } from '@askfacts/dumps';
import { readEntities, readRdf, readTripleLines, readTripleTable, readWikiReading } from '@askfacts/formats';
import { extensionOf, readLines } from '@askfacts/io';
import { loadDocuments } from '../document-options.js';
import type { DatasetFlags } from './dataset.js';

const onBreak = (error: AskfactsError): void => console.error(error.message);

const isJson = (path: string): boolean => ['.json', '.jsonl', '.ndjson'].includes(extensionOf(path));

async function isWikiReading(path: string): Promise<boolean> {
  if (!isJson(path)) return false;
  for await (const { text } of readLines(path))
    if (text.trim() !== '') return text.includes('"question_string_sequence"');
  return false;
}

async function* wikiReadingFacts(path: string): AsyncGenerator<KnowledgeRecord> {
  for await (const { triples } of readWikiReading(path)) yield* triples;
}

async function recordsIn(path: string): Promise<AsyncIterable<KnowledgeRecord>> {
  const extension = extensionOf(path);
  if (['.nt', '.ttl', '.nq', '.trig', '.n3'].includes(extension)) return readRdf(path);
  if (['.xls', '.xlsx', '.ods', '.rdf', '.xml'].includes(extension)) {
    throw new AskfactsError(
      'INVALID_INPUT',
      `facts cannot be read from ${extension} files. Save them as CSV or Turtle.`,
      { file: path },
    );
  }
  if (!isJson(path)) return readTripleTable(path);
  if ((await dumpKind(path)) === 'wikidata') return readWikidataDump(path, { onBreak });
  return (await isWikiReading(path)) ? wikiReadingFacts(path) : readTripleLines(path);
}

/** One stream of records for each file of facts, and one for the list of aliases. */
export async function factSources({
  facts,
  entities,
}: Pick<DatasetFlags, 'facts' | 'entities'>): Promise<(Iterable<KnowledgeRecord> | AsyncIterable<KnowledgeRecord>)[]> {
  const listed = entities === undefined ? [] : await readEntities(entities);
  const named = listed.map(({ name, aliases }) => ({ id: name, name, aliases }));
  return [named, ...(await Promise.all(facts.map(recordsIn)))];
}

/** The files of a folder that WikiExtractor wrote: AA/wiki_00 and so on. */
async function extractorFiles(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths
    .filter((path) => /(?:^|[/\\])wiki_\d+(?:\.bz2)?$/.test(path))
    .sort()
    .map((path) => join(folder, path));
}

type Select = (title: string) => Promise<boolean>;

async function* dumpDocuments(
  path: string,
  kind: 'wikipedia' | 'wikiextractor' | 'wikireading',
  select: Select,
): AsyncGenerator<Document> {
  if (kind === 'wikiextractor') yield* readWikiExtractor(path, { onBreak });
  else if (kind === 'wikipedia') {
    for await (const page of readWikipediaDump(path, { onBreak, select })) if ('text' in page) yield page;
  } else {
    // An article comes once for each question about it.
    const titles = new Set<string | undefined>();
    for await (const { document } of readWikiReading(path)) {
      if (!titles.has(document.title)) yield document;
      titles.add(document.title);
    }
  }
}

/** Checks that the inputs exist, and gives the means to stream them: the dumps first, then all others together. */
export async function documentSources(
  flags: Pick<DatasetFlags, 'documents' | 'textColumn' | 'idColumn'>,
): Promise<(select: Select) => AsyncGenerator<Document>> {
  const dumps: [string, Parameters<typeof dumpDocuments>[1]][] = [];
  const others: string[] = [];
  for (const input of flags.documents) {
    const status = await stat(input).catch(() => undefined);
    if (!status && input !== '-' && !/[*?[{]/.test(input))
      throw new AskfactsError('NOT_FOUND', 'no such file or folder.', { file: input });
    const files = status?.isDirectory() ? await extractorFiles(input) : status?.isFile() ? [input] : [];
    const [first] = files;
    const kind = first && ((await isWikiReading(first)) ? 'wikireading' : await dumpKind(first));
    if (kind === 'wikidata')
      throw new AskfactsError('INVALID_OPTION', 'this is a Wikidata dump. Give it as --facts.', { file: input });
    if (!kind) others.push(input);
    else for (const file of files) dumps.push([file, kind]);
  }
  return async function* (select) {
    for (const [path, kind] of dumps) yield* dumpDocuments(path, kind, select);
    if (others.length > 0) yield* loadDocuments(others, flags);
  };
}
