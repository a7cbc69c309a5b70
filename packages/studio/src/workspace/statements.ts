import { groupBy, type Argument, type Fact, type MarkedFact, type Schema } from '@askfacts/core';
import { argumentKey, mergeFacts, nameKey, resolveEntities } from '@askfacts/store';
import type { EntityPage, Filter, Graph, Statement } from '../protocol.js';
import type { FactTable } from './fact-table.js';

/** More edges than this cannot be told apart on a screen. */
const GRAPH_EDGES = 50;
/** One hub would otherwise fill the whole graph with its own edges. */
const EDGES_PER_ENTITY = 8;
const PAGE_STATEMENTS = 200;
const EVIDENCE_SHOWN = 5;

/** Where a fact is filed. Facts with the same `triple` are candidates for merging. */
interface Keys {
  readonly subject: string;
  readonly object: string;
  readonly triple: string;
}

/** The graph and the entity pages. They choose facts by their name keys, and merge only the few that they show. */
export class Statements {
  readonly #keys = new WeakMap<Fact, Keys>();

  constructor(
    private readonly table: FactTable,
    private readonly currentSchema: () => Schema,
  ) {}

  /** Grows outwards from the centre or, without one, from the best connected entities in turn. */
  graph(filter: Filter, centre?: string): Graph {
    const triples = this.#distinct(this.#standing(filter));
    const edgesOf = new Map<string, Keys[]>();
    for (const keys of triples) {
      for (const end of [keys.subject, keys.object]) {
        if (edgesOf.has(end)) edgesOf.get(end)!.push(keys);
        else edgesOf.set(end, [keys]);
      }
    }
    const degree = (key: string): number => edgesOf.get(key)?.length ?? 0;
    const starts =
      centre === undefined ? [...edgesOf.keys()].sort((a, b) => degree(b) - degree(a)) : [nameKey(centre).key];
    const chosen = new Set<string>();
    const reached = new Set<string>();
    const grow = (start: string): void => {
      const queue = new Set([start]);
      for (const key of queue) {
        if (reached.has(key)) continue;
        reached.add(key);
        const isCentre = centre !== undefined && key === start;
        const most = isCentre || triples.length <= GRAPH_EDGES ? GRAPH_EDGES : EDGES_PER_ENTITY;
        const byDegree = (edgesOf.get(key) ?? []).toSorted(
          (a, b) => degree(b.subject) + degree(b.object) - degree(a.subject) - degree(a.object),
        );
        for (const { subject, object, triple } of byDegree.slice(0, most)) {
          if (chosen.size === GRAPH_EDGES) return;
          chosen.add(triple);
          queue.add(subject).add(object);
        }
      }
    };
    for (const start of starts) if (chosen.size < GRAPH_EDGES) grow(start);
    const statements = this.#merge(chosen);
    return { statements, total: statements.length + triples.length - chosen.size };
  }

  entity(name: string): EntityPage {
    const { key } = nameKey(name);
    const isNamed = ({ value }: Argument, filedUnder: string): boolean => filedUnder === key || value === name;
    const facts = this.#standing({ search: '' }).filter((fact) => {
      const { subject, object } = this.#keysOf(fact);
      return isNamed(fact.subject, subject) || isNamed(fact.object, object);
    });
    const triples = this.#distinct(facts.sort((a, b) => b.confidence - a.confidence));
    const chosen = new Set(triples.slice(0, PAGE_STATEMENTS).map(({ triple }) => triple));
    const statements = this.#merge(chosen);
    const named = statements
      .flatMap(({ subject, object }) => [subject, object])
      .filter((entity) => nameKey(entity.name).key === key);
    return {
      entities: [...new Map(named.map((entity) => [entity.id, entity])).values()],
      statements,
      total: statements.length + triples.length - chosen.size,
    };
  }

  #standing(filter: Filter): Fact[] {
    return this.table.select(filter).filter((fact) => this.table.marked(fact).mark !== 'wrong');
  }

  #keysOf(fact: Fact): Keys {
    let keys = this.#keys.get(fact);
    if (!keys) {
      const [subject, object] = [argumentKey(fact.subject, fact.document), argumentKey(fact.object, fact.document)];
      this.#keys.set(fact, (keys = { subject, object, triple: `${subject}\0${fact.relation}\0${object}` }));
    }
    return keys;
  }

  #distinct(facts: readonly Fact[]): Keys[] {
    return [...new Map(facts.map((fact) => this.#keysOf(fact)).map((keys) => [keys.triple, keys])).values()];
  }

  /** Merges as the store does. The subjects' other values for the same relations go in too, to show conflicts. */
  #merge(triples: ReadonlySet<string>): Statement[] {
    const { relations } = this.currentSchema();
    const isSingle = (relation: string): boolean => relations[relation]?.single ?? false;
    const subjects = new Set([...triples].map((triple) => triple.slice(0, triple.indexOf('\0'))));
    const facts = this.table.select({ search: '' }).filter((fact) => {
      const { subject, triple } = this.#keysOf(fact);
      return subjects.has(subject) && (isSingle(fact.relation) || triples.has(triple));
    });
    const filed = facts.flatMap((fact) => {
      const { subject, object } = this.#keysOf(fact);
      return [
        { key: subject, argument: fact.subject },
        { key: object, argument: fact.object },
      ];
    });
    const resolvers = new Map(
      [...groupBy(filed, ({ key }) => key)].map(([key, group]) => [
        key,
        resolveEntities(
          key,
          group.map(({ argument: { value, type } }) => [value, type, 1]),
        ),
      ]),
    );
    const marked: MarkedFact[] = facts.map(this.table.marked);
    return mergeFacts(
      marked,
      (argument, document) => resolvers.get(argumentKey(argument, document))!(argument),
      isSingle,
    )
      .filter(({ mark, evidence }) => mark !== 'wrong' && triples.has(this.#keysOf(evidence[0]!).triple))
      .map((fact) => ({ ...fact, mentions: fact.evidence.length, evidence: fact.evidence.slice(0, EVIDENCE_SHOWN) }));
  }
}
