import { AskfactsError, type MarkedFact, type MergedEntity } from '@askfacts/core';
import type { Literal, NamedNode } from 'n3';
import { firstAppearances, type MergedFacts } from './merged-facts.js';

export interface TurtleOptions {
  /** What the IRIs of entities, relations, facts and documents start with. Default `urn:askfacts:`. */
  readonly base?: string;
}

const VOCABULARIES = {
  rdf: 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
  xsd: 'http://www.w3.org/2001/XMLSchema#',
  skos: 'http://www.w3.org/2004/02/skos/core#',
  prov: 'http://www.w3.org/ns/prov#',
  af: 'urn:askfacts:vocabulary#',
};
const { rdf, rdfs, xsd, skos, prov, af } = VOCABULARIES;

const VALUE_TYPES = ['date', 'number', 'money', 'percent', 'url'];
const DATATYPES: readonly (readonly [type: string, form: RegExp, datatype: string])[] = [
  ['date', /^\d{4}$/, 'gYear'],
  ['date', /^\d{4}-\d\d$/, 'gYearMonth'],
  ['date', /^\d{4}-\d\d-\d\d$/, 'date'],
  ['number', /^-?\d+$/, 'integer'],
  ['number', /^-?\d+\.\d+$/, 'decimal'],
];

/** Through UTF-8, since a lone surrogate has no percent-encoding. */
const iriPart = (text: string): string => encodeURIComponent(Buffer.from(text).toString());

/** Each fact as a plain triple, and as an `rdf:Statement` with its confidence and, in PROV terms, all its evidence. */
export async function* formatTurtle(facts: MergedFacts, options: TurtleOptions = {}): AsyncGenerator<string> {
  const { base = 'urn:askfacts:' } = options;
  if (!/^[a-z][\w+.-]*:[^\s<>"{}|\\^`]*$/i.test(base) || !/[/#:]$/.test(base)) {
    const message = `The base "${base}" must be an IRI that ends in / or #, such as https://example.org/kb/.`;
    throw new AskfactsError('INVALID_OPTION', message);
  }
  const { DataFactory, Writer } = await import('n3');
  const { namedNode, literal } = DataFactory;
  const written: string[] = [];
  const writer = new Writer({ write: (chunk: string) => written.push(chunk) }, { prefixes: VOCABULARIES, end: false });

  const node = (kind: string, name: string): NamedNode => namedNode(`${base}${kind}/${iriPart(name)}`);
  const decimal = (value: number): Literal => literal(value.toFixed(4), namedNode(`${xsd}decimal`));
  const isValue = ({ type }: MergedEntity): boolean => VALUE_TYPES.includes(type);

  type Value = NamedNode | Literal | string | number | undefined;
  function describe(subject: NamedNode, properties: readonly (readonly [string, Value])[]): void {
    for (const [predicate, value] of properties) {
      if (value === undefined) continue;
      writer.addQuad(subject, namedNode(predicate), typeof value === 'object' ? value : literal(value));
    }
  }

  const labelled = new Set<string>();
  function labelOnce(subject: NamedNode, type: string, label: string): void {
    if (labelled.has(subject.value)) return;
    labelled.add(subject.value);
    describe(subject, [
      [`${rdf}type`, namedNode(type)],
      [`${rdfs}label`, label],
    ]);
  }

  function objectTerm(entity: MergedEntity): NamedNode | Literal {
    if (!isValue(entity)) return node('entity', entity.id);
    const datatype = DATATYPES.find(([type, form]) => type === entity.type && form.test(entity.name))?.[2];
    return literal(entity.name, datatype && namedNode(xsd + datatype));
  }

  function describeEvidence({ id, document, evidence, confidence, source, mark }: MarkedFact): void {
    describe(node('evidence', id), [
      [`${prov}value`, evidence.text],
      [`${prov}wasQuotedFrom`, node('document', document)],
      [`${af}start`, evidence.start],
      [`${af}end`, evidence.end],
      [`${af}page`, evidence.page],
      [`${af}confidence`, decimal(confidence)],
      [`${af}question`, source.question],
      [`${af}mark`, mark],
    ]);
    labelOnce(node('document', document), `${prov}Entity`, document);
  }

  const newEntities = firstAppearances();
  for await (const fact of facts) {
    const [subject, relation] = [node('entity', fact.subject.id), node('relation', fact.relation)];
    const object = objectTerm(fact.object);
    for (const { id, name, type, aliases } of newEntities(
      isValue(fact.object) ? { ...fact, object: fact.subject } : fact,
    )) {
      labelOnce(node('entity', id), af + type[0]!.toUpperCase() + type.slice(1), name);
      describe(
        node('entity', id),
        aliases.map((alias) => [`${skos}altLabel`, alias]),
      );
    }
    labelOnce(relation, `${rdf}Property`, fact.relation);
    // A statement that is only described is not asserted.
    if (fact.mark !== 'wrong') writer.addQuad(subject, relation, object);
    describe(node('fact', fact.id), [
      [`${rdf}type`, namedNode(`${rdf}Statement`)],
      [`${rdf}subject`, subject],
      [`${rdf}predicate`, relation],
      [`${rdf}object`, object],
      [`${af}confidence`, decimal(fact.confidence)],
      [`${af}mark`, fact.mark],
      ...fact.conflicts.map((name) => [`${af}conflictsWith`, name] as const),
      ...fact.evidence.map(({ id }) => [`${prov}wasDerivedFrom`, node('evidence', id)] as const),
    ]);
    fact.evidence.forEach(describeEvidence);
    yield written.splice(0).join('');
  }
  writer.end();
  yield written.join('');
}
