import type { Argument, Fact } from '@askfacts/core';
import { relationKey, shortForms, valueKey } from './value-key.js';

/** A fact that a run should find: in the given document, or in any if there is none. */
export interface GoldFact {
  readonly subject: string;
  readonly relation: string;
  readonly object: string;
  readonly document?: string;
}

/** A run's fact in comparable form. An argument can be right by its value, which comes first, or by its text. */
export interface KeyedFact {
  readonly document: string;
  readonly relation: string;
  readonly subjects: readonly string[];
  readonly objects: readonly string[];
}

type Table = Map<string, GoldFact>;

const join = (...keys: string[]): string => keys.join('\t');

/** "news/a.txt" is also known as "a.txt", "news/a" and "a". */
function documentNames(id: string): string[] {
  const path = id.replaceAll('\\', '/').replace(/^\.\//, '').toLowerCase();
  const tails = path.split('/').map((_, index, parts) => parts.slice(index).join('/'));
  return [...tails, ...tails.map((tail) => tail.replace(/\.[a-z]\w{1,4}$/, ''))];
}

/** The distinct gold facts, found by hash whatever the spelling, so that scoring is linear in the size of a run. */
export class GoldIndex {
  readonly facts: GoldFact[] = [];
  readonly documents = new Set<string>();
  /** Each relation's key, with the name that the gold data gives it. */
  readonly relations = new Map<string, string>();
  readonly #symmetric: ReadonlySet<string>;
  readonly #exact: Table = new Map();
  readonly #shortened: Table = new Map();
  readonly #pairs: Table = new Map();
  readonly #keys = new Map<string, string>();

  constructor(gold: Iterable<GoldFact>, symmetric: readonly string[]) {
    this.#symmetric = new Set(symmetric.map(relationKey));
    for (const fact of gold) this.#add(fact);
  }

  keyOf(value: string): string {
    let key = this.#keys.get(value);
    if (key === undefined) this.#keys.set(value, (key = valueKey(value)));
    return key;
  }

  keyed({ document, relation, subject, object }: Fact): KeyedFact {
    const keys = ({ value, text }: Argument): string[] => [...new Set([this.keyOf(value), this.keyOf(text)])];
    const names = this.documents.size === 0 ? [''] : documentNames(document);
    return {
      document: names.find((name) => this.documents.has(name)) ?? names[0]!,
      relation: relationKey(relation),
      subjects: keys(subject),
      objects: keys(object),
    };
  }

  /** The same for every statement of one fact. */
  identity(document: string, relation: string, subject: string, object: string): string {
    const swap = this.#symmetric.has(relation) && object < subject;
    return swap ? join(document, relation, object, subject) : join(document, relation, subject, object);
  }

  exact(fact: KeyedFact): GoldFact | undefined {
    return this.#find(this.#exact, fact);
  }

  /** A gold fact with one argument the same and the other a shorter or longer form. */
  near(fact: KeyedFact): GoldFact | undefined {
    return (
      this.#find(this.#shortened, fact) ??
      this.exact({ ...fact, subjects: fact.subjects.flatMap(shortForms) }) ??
      this.exact({ ...fact, objects: fact.objects.flatMap(shortForms) })
    );
  }

  reversed(fact: KeyedFact): GoldFact | undefined {
    return this.exact({ ...fact, subjects: fact.objects, objects: fact.subjects });
  }

  underAnyRelation(fact: KeyedFact): GoldFact | undefined {
    return this.#find(this.#pairs, { ...fact, relation: '' });
  }

  #add(fact: GoldFact): void {
    const document = fact.document ? documentNames(fact.document)[0]! : '';
    const relation = relationKey(fact.relation);
    const [subject, object] = [this.keyOf(fact.subject), this.keyOf(fact.object)];
    const identity = this.identity(document, relation, subject, object);
    if (this.#exact.has(identity)) return;
    this.facts.push(fact);
    if (document) this.documents.add(document);
    if (!this.relations.has(relation)) this.relations.set(relation, fact.relation);
    this.#exact.set(identity, fact);
    this.#pairs.set(this.identity(document, '', subject, object), fact);
    for (const short of shortForms(subject))
      this.#shortened.set(this.identity(document, relation, short, object), fact);
    for (const short of shortForms(object))
      this.#shortened.set(this.identity(document, relation, subject, short), fact);
  }

  #find(table: Table, { document, relation, subjects, objects }: KeyedFact): GoldFact | undefined {
    for (const place of document ? [document, ''] : ['']) {
      for (const subject of subjects) {
        for (const object of objects) {
          const found = table.get(this.identity(place, relation, subject, object));
          if (found) return found;
        }
      }
    }
    return undefined;
  }
}
