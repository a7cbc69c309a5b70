import {
  AskfactsError,
  factId,
  type Document,
  type Fact,
  type Reader,
  type Relation,
  type Schema,
} from '@askfacts/core';
import { createExtractor } from '@askfacts/extract';
import { LIMITS } from '../limits.js';

export const LOWEST_THRESHOLD = 0.05;
/** How many relations that are no longer in the schema keep their facts, in case the user goes back to one. */
const SPARE_RELATIONS = 20;

interface Reading {
  readonly facts: readonly Fact[];
  readonly complete: boolean;
}

/** All that decides a relation's facts, and nothing else: its name and its usual thresholds do not. */
function asRead({ questions, subject, object, symmetric, threshold = 1 }: Relation): Relation {
  return { questions, subject, object, symmetric, single: false, threshold: Math.min(threshold, LOWEST_THRESHOLD) };
}

const signatureOf = (relation: Relation): string => JSON.stringify(asRead(relation));

function renamed(facts: readonly Fact[], relation: string): readonly Fact[] {
  if (facts.every((fact) => fact.relation === relation)) return facts;
  return facts.map((fact) => ({ ...fact, relation, id: factId({ ...fact, relation }) }));
}

function entryOf<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

export interface ReadOptions {
  readonly signal: AbortSignal;
  /** Given the facts already known at once, then the new ones round by round, with the share of the text read. */
  readonly onFacts: (facts: Fact[], share: number) => void;
}

/**
 * The facts of each relation in each document. They do not depend on other relations or documents, so an edit to the
 * schema reads only what it touches.
 */
export class Readings {
  /** Grows with each change. */
  revision = 0;
  /** By signature, oldest first, then by document. */
  readonly #read = new Map<string, Map<string, Reading>>();
  /** From a store or a file, by relation and then by document. They stand until a reading replaces them. */
  readonly #given = new Map<string, Map<string, Fact[]>>();
  #givenSignatures = new Map<string, string>();
  #givenCount = 0;

  constructor(
    private readonly reader: Reader,
    private readonly currentSchema: () => Schema,
  ) {}

  /** Notes that a document has been read for a relation elsewhere, and a fact that this found. */
  give(relation: string, document: string, fact?: Fact): void {
    const facts = entryOf(
      entryOf(this.#given, relation, () => new Map<string, Fact[]>()),
      document,
      () => [],
    );
    if (!fact) return;
    facts.push(fact);
    if (++this.#givenCount > LIMITS.facts) {
      throw new AskfactsError(
        'LIMIT_EXCEEDED',
        `The studio shows at most ${LIMITS.facts.toLocaleString('en')} facts. Open a part of them with --facts FILE.`,
      );
    }
  }

  /** Says how the given facts were asked for. While a relation stays so, they need no new reading. */
  givenUnder({ relations }: Schema): void {
    this.#givenSignatures = new Map(Object.entries(relations).map(([name, relation]) => [name, signatureOf(relation)]));
  }

  *facts(): Generator<Fact> {
    const schema = new Map(Object.entries(this.currentSchema().relations));
    for (const name of new Set([...schema.keys(), ...this.#given.keys()])) {
      const read = schema.has(name) ? this.#read.get(signatureOf(schema.get(name)!)) : undefined;
      for (const [, { facts }] of read ?? []) yield* renamed(facts, name);
      for (const [document, facts] of this.#given.get(name) ?? []) if (!read?.has(document)) yield* facts;
    }
  }

  /** Those of the documents for which some relation of the schema has yet to be read. */
  unread(documents: readonly string[]): string[] {
    const checks = Object.entries(this.currentSchema().relations).map(([name, relation]) => {
      const [read, given] = [this.#read.get(signatureOf(relation)), this.#standing(name, relation)];
      return (id: string) => read?.get(id)?.complete || given?.has(id);
    });
    return documents.filter((id) => !checks.every((isRead) => isRead(id)));
  }

  /** The given facts of a document that the schema says nothing of. */
  unasked(document: Document): Fact[] {
    const { relations } = this.currentSchema();
    return [...this.#given]
      .flatMap(([name, byDocument]) => (Object.hasOwn(relations, name) ? [] : (byDocument.get(document.id) ?? [])))
      .filter((fact) => fits(fact, document));
  }

  async read(document: Document, schema: Schema, { signal, onFacts }: ReadOptions): Promise<void> {
    const known: (readonly Fact[])[] = [];
    const missing = new Map<string, { relation: Relation; facts: Fact[] }>();
    for (const [name, relation] of Object.entries(schema.relations)) {
      const facts = this.#known(name, relation, document);
      if (facts) known.push(facts);
      else missing.set(name, { relation: asRead(relation), facts: [] });
    }
    onFacts(known.flat(), missing.size === 0 ? 1 : 0);
    if (missing.size === 0) return;

    const keep = (complete: boolean): void => {
      for (const { relation, facts } of missing.values()) this.#keep(relation, document.id, { facts, complete });
    };
    const words = Math.max(1, document.text.split(/\s+/).length);
    const round: Fact[] = [];
    const relations = Object.fromEntries([...missing].map(([name, { relation }]) => [name, relation]));
    const extractor = await createExtractor({ relations }, { reader: this.reader });
    const onProgress = (progress: { words: number }): void => {
      keep(false);
      onFacts(round.splice(0), Math.min(1, progress.words / words));
    };
    for await (const fact of extractor.stream([document], { signal, onProgress })) {
      missing.get(fact.relation)!.facts.push(fact);
      round.push(fact);
    }
    keep(true);
    onFacts(round, 1);
  }

  forget(document: string): void {
    for (const byDocument of this.#read.values()) byDocument.delete(document);
    this.revision++;
  }

  #standing(name: string, relation: Relation): Map<string, Fact[]> | undefined {
    return this.#givenSignatures.get(name) === signatureOf(relation) ? this.#given.get(name) : undefined;
  }

  #known(name: string, relation: Relation, document: Document): readonly Fact[] | undefined {
    const reading = this.#read.get(signatureOf(relation))?.get(document.id);
    if (reading?.complete) return renamed(reading.facts, name);
    const given = this.#standing(name, relation)?.get(document.id);
    return given?.every((fact) => fits(fact, document)) ? given : undefined;
  }

  #keep(relation: Relation, document: string, reading: Reading): void {
    const signature = signatureOf(relation);
    const isNew = !this.#read.has(signature);
    const byDocument = entryOf(this.#read, signature, () => new Map<string, Reading>());
    if (!byDocument.get(document)?.complete) byDocument.set(document, reading);
    this.revision++;
    if (!isNew) return;
    const inUse = new Set(Object.values(this.currentSchema().relations).map(signatureOf));
    const spare = [...this.#read.keys()].filter((other) => !inUse.has(other));
    for (const old of spare.slice(0, -SPARE_RELATIONS)) this.#read.delete(old);
  }
}

/** A file may have changed since its facts were extracted. */
function fits({ evidence }: Fact, { text }: Document): boolean {
  return text.slice(evidence.start, evidence.end) === evidence.text;
}
