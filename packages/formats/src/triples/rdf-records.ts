import { unescape } from 'node:querystring';
import type { KnowledgeRecord, Triple } from '@askfacts/core';
import type { Literal, Quad, Term } from 'n3';

const NAME = /(?:rdf-schema#label|skos\/core#prefLabel|schema\.org\/name|foaf\/0\.1\/name)$/;
const ALIAS = /(?:skos\/core#(?:alt|hidden)Label|schema\.org\/alternateName)$/;
const ABOUT = /schema\.org\/about$/;
/** Wikidata states each fact once under prop/direct, and again as a web of statement nodes. */
const WIKIDATA_DETAIL = /wikidata\.org\/prop\/(?!direct\/)/;
const WIKIDATA_ITEM = /wikidata\.org\/entity\//;
const DATE_TYPE = /XMLSchema#(?:date|dateTime|gYear|gYearMonth)$/;
const NUMBER_TYPE = /XMLSchema#(?:decimal|double|float|int|long|short|\w*[iI]nteger)$/;

const localName = (iri: string): string => unescape(/[^/#:]*(?=[/#]?$)/.exec(iri)![0]);

const idOf = ({ termType, value }: Term): string => (termType === 'BlankNode' ? `_:${value}` : value);

function valueOf({ value, datatype }: Literal): Pick<Triple, 'object' | 'kind'> {
  const date = DATE_TYPE.test(datatype.value) && /^-?\d{4,}(?:-\d\d(?!:)){0,2}/.exec(value.replace(/^\+/, ''))?.[0];
  if (date) return { object: date, kind: 'date' };
  if (!NUMBER_TYPE.test(datatype.value)) return { object: value };
  return { object: /e/i.test(value) ? String(Number(value)) : value.replace(/^\+/, ''), kind: 'number' };
}

/** Until a label says better, a resource goes by the end of its IRI: Ada_Voss is "Ada Voss". */
export function namedByIri(term: Term): KnowledgeRecord {
  const isOpaque = term.termType !== 'NamedNode' || WIKIDATA_ITEM.test(term.value);
  const name = isOpaque ? '' : localName(term.value).replaceAll('_', ' ');
  // "AdaVoss" is two words and "YouTube" one, so both spellings are kept.
  const words = name.includes(' ') ? name : name.replace(/(?<=\p{Ll})(?<!\bMa?c)(?=\p{Lu})/gu, ' ');
  return { id: idOf(term), ...(/\p{L}/u.test(name) && { aliases: [...new Set([words, name])] }) };
}

/** What a statement says: a name, an article's title, a fact, or nothing of use in this language. */
export function rdfRecord({ subject, predicate, object }: Quad, language: string): KnowledgeRecord | undefined {
  const id = idOf(subject);
  if (WIKIDATA_DETAIL.test(predicate.value)) return undefined;
  if (object.termType !== 'Literal') {
    const [, title] = ABOUT.test(predicate.value) ? id.split(`//${language}.wikipedia.org/wiki/`) : [];
    if (title) return { id: idOf(object), title: unescape(title).replaceAll('_', ' ') };
    return { subject: id, relation: localName(predicate.value), object: idOf(object), kind: 'entity' };
  }
  if (!['', 'mul', language].includes(object.language.split('-')[0]!) || object.value.trim() === '') return undefined;
  if (NAME.test(predicate.value)) return { id, name: object.value };
  if (ALIAS.test(predicate.value)) return { id, aliases: [object.value] };
  return { subject: id, relation: localName(predicate.value), ...valueOf(object) };
}
