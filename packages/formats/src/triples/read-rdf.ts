import { EventEmitter } from 'node:events';
import { AskfactsError, isTriple, type KnowledgeRecord } from '@askfacts/core';
import { type Input, nameOf, readLines } from '@askfacts/io';
import type { Quad } from 'n3';
import { namedByIri, rdfRecord } from './rdf-records.js';

export interface RdfOptions {
  /** Labels and text in other languages are left out. Default `en`. */
  readonly language?: string;
}

/** A resource that comes up again after this many others is described again, which does no harm. */
const REMEMBERED_RESOURCES = 100_000;

async function* readQuads(input: Input): AsyncGenerator<Quad> {
  const { Parser } = await import('n3');
  // The parser is fed by hand: as a stream, it would drop the statements before a fault.
  const feed = new EventEmitter();
  const ready: Quad[] = [];
  let fault: AskfactsError | undefined;
  new Parser().parse(feed, (cause: (Error & { context?: { line?: number } }) | null, quad) => {
    if (cause) {
      const message = `this is not valid Turtle or N-Triples (${cause.message.replace(/ on line \d+\.$/, '').slice(0, 200)}).`;
      fault ??= new AskfactsError('INVALID_INPUT', message, { file: nameOf(input), line: cause.context?.line, cause });
    } else if (quad) ready.push(quad);
  });
  for await (const { text } of readLines(input)) {
    feed.emit('data', `${text}\n`);
    yield* ready.splice(0);
    if (fault) throw fault;
  }
  feed.emit('end');
  yield* ready;
  if (fault) throw fault;
}

/** Streams N-Triples or Turtle as facts and the names of their entities. A relation is the end of its predicate's IRI. */
export async function* readRdf(input: Input, { language = 'en' }: RdfOptions = {}): AsyncGenerator<KnowledgeRecord> {
  const described = new Set<string>();
  for await (const quad of readQuads(input)) {
    const record = rdfRecord(quad, language);
    if (!record) continue;
    for (const term of isTriple(record) ? [quad.subject, quad.object] : []) {
      if (term.termType === 'Literal' || described.has(term.id)) continue;
      if (described.size >= REMEMBERED_RESOURCES) described.clear();
      described.add(term.id);
      yield namedByIri(term);
    }
    yield record;
  }
}
