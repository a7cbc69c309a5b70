import { collect, type Fact, type Mark, type MarkedFact, type Schema } from '@askfacts/core';
import { withMark, type FactStore } from '@askfacts/store';
import type { Filter, Order, RelationSummary } from '../protocol.js';
import type { Readings } from './readings.js';
import { wilsonInterval } from './wilson-interval.js';

const SORT_KEYS: Readonly<Record<Order['by'], (fact: Fact) => string | number>> = {
  subject: ({ subject }) => subject.value.toLowerCase(),
  relation: ({ relation }) => relation.toLowerCase(),
  object: ({ object }) =>
    /^-?\d+(\.\d+)?$/.test(object.value) && object.type !== 'date' ? Number(object.value) : object.value.toLowerCase(),
  confidence: ({ confidence }) => confidence,
  document: ({ document }) => document.toLowerCase(),
  // An id is a hash, so this order is as good as random, and a sample can be taken up again after a restart.
  random: ({ id }) => id,
};

/** Numbers come before text. */
function compare(a: string | number, b: string | number): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Each word must occur, in any letter case, in a name, the relation, the document's id or the evidence. */
function matcherOf(search: string): (fact: Fact) => boolean {
  const patterns = (search.match(/\S+/g) ?? []).map(
    (word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i'),
  );
  return ({ subject, relation, object, document, evidence }) =>
    patterns.every((pattern) =>
      [subject.value, object.value, relation, document, evidence.text].some((text) => pattern.test(text)),
    );
}

/** All the studio's facts with their marks, to sort, filter and count. */
export class FactTable {
  #marks = new Map<string, MarkedFact>();
  #cached?: { revision: number; schema: Schema; facts: Fact[]; sorted: Map<string, Fact[]> };

  constructor(
    private readonly readings: Pick<Readings, 'facts' | 'revision'>,
    private readonly store: Pick<FactStore, 'mark' | 'marks'>,
    private readonly currentSchema: () => Schema,
    private readonly usualThreshold: number,
  ) {}

  async loadMarks(): Promise<void> {
    this.#marks = new Map((await collect(this.store.marks())).map((fact) => [fact.id, fact]));
  }

  async mark(fact: Fact, mark: Mark | undefined): Promise<void> {
    await this.store.mark(fact, mark);
    if (mark) this.#marks.set(fact.id, { ...fact, mark });
    else this.#marks.delete(fact.id);
  }

  /** Every fact ever marked, whether or not it is still found. */
  marks(): MarkedFact[] {
    return [...this.#marks.values()];
  }

  readonly marked = (fact: Fact): MarkedFact => withMark(fact, this.#marks.get(fact.id));

  /** The facts that reach their thresholds and pass the filter. */
  select({ search, relation, mark }: Filter, order?: Order): Fact[] {
    const thresholds = new Map(
      Object.entries(this.currentSchema().relations).map(([name, { threshold }]) => [
        name,
        threshold ?? this.usualThreshold,
      ]),
    );
    const matches = matcherOf(search);
    return (order ? this.#sorted(order) : this.#current().facts).filter(
      (fact) =>
        (relation === undefined || fact.relation === relation) &&
        fact.confidence >= (thresholds.get(fact.relation) ?? 0) &&
        (mark === undefined || (this.marked(fact).mark ?? 'unmarked') === mark) &&
        matches(fact),
    );
  }

  summaries(): RelationSummary[] {
    const zero = (): Record<'facts' | Mark, number> => ({ facts: 0, right: 0, wrong: 0 });
    const counts = new Map(Object.keys(this.currentSchema().relations).map((name) => [name, zero()]));
    for (const fact of this.select({ search: '' })) {
      if (!counts.has(fact.relation)) counts.set(fact.relation, zero());
      const count = counts.get(fact.relation)!;
      const { mark } = this.marked(fact);
      count.facts++;
      if (mark) count[mark]++;
    }
    return [...counts].map(([name, { facts, right, wrong }]) => ({
      name,
      facts,
      right,
      wrong,
      interval: right + wrong > 0 ? wilsonInterval(right, right + wrong) : undefined,
    }));
  }

  #current(): { facts: Fact[]; sorted: Map<string, Fact[]> } {
    const [{ revision }, schema, cached] = [this.readings, this.currentSchema(), this.#cached];
    if (cached?.revision === revision && cached.schema === schema) return cached;
    const facts = [...this.readings.facts()];
    // A moved threshold changes the schema but not the facts, and so needs no new sorting.
    const isSame = facts.length === cached?.facts.length && facts.every((fact, at) => fact === cached.facts[at]);
    this.#cached = { revision, schema, facts, sorted: isSame ? cached.sorted : new Map() };
    return this.#cached;
  }

  #sorted({ by, descending }: Order): Fact[] {
    const { facts, sorted } = this.#current();
    if (!sorted.has(by)) {
      const keyed = facts.map((fact) => ({ fact, key: SORT_KEYS[by](fact) }));
      sorted.set(
        by,
        keyed.sort((a, b) => compare(a.key, b.key)).map(({ fact }) => fact),
      );
    }
    return descending ? sorted.get(by)!.toReversed() : sorted.get(by)!;
  }
}
