/** A known fact. Its subject and object are the ids of entities or, in a source that has no ids, their names. */
export interface Triple {
  readonly subject: string;
  readonly relation: string;
  readonly object: string;
  /** An id, an ISO date as precise as it is known, a plain number or text. Left out: any, as a person would type it. */
  readonly kind?: 'entity' | 'date' | 'number' | 'text';
}

/** What an id stands for. Several records of one id add up. */
export interface KnownEntity {
  readonly id: string;
  readonly name?: string;
  readonly aliases?: readonly string[];
  /** The title of the entity's own document. */
  readonly title?: string;
}

export type KnowledgeRecord = Triple | KnownEntity;

export interface KnowledgeBase {
  /** A repeated fact is kept once. If the records fail, those before the failure are kept. */
  add(records: Iterable<KnowledgeRecord> | AsyncIterable<KnowledgeRecord>): Promise<void>;
  /** In the order in which they were added. */
  bySubject(id: string): Promise<readonly Triple[]>;
  byRelation(relation: string): AsyncIterable<Triple>;
  /** The entities with this name, alias or title, by `nameKey`. A subject that no record describes is named by its id. */
  byAlias(name: string): Promise<KnownEntity[]>;
  entity(id: string): Promise<KnownEntity | undefined>;
  /** Every subject, with its facts. */
  subjects(): AsyncIterable<readonly [id: string, triples: readonly Triple[]]>;
  close(): Promise<void>;
}

export function isTriple(record: KnowledgeRecord): record is Triple {
  return 'relation' in record;
}

/** What names are compared by: case, accents, quote style, a closing stop and dashes for spaces do not count. */
export function nameKey(name: string): string {
  if (/^[a-z\d]+(?: [a-z\d]+)*$/i.test(name)) return name.toLowerCase();
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u00ad]/g, '')
    .replace(/[‘’ʻʼ`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[\s_\p{Pd}]+/gu, ' ')
    .trim()
    .replace(/(?<=\p{L})\.$/u, '');
}

/** An entity's names, the main one first. */
export function namesOf({ name, title, aliases = [] }: KnownEntity): string[] {
  return [...new Set([name, title, ...aliases])].filter((each) => each !== undefined);
}

/** The names of a fact's object, or its value. There are none for an id that the knowledge base does not describe. */
export async function objectNames(facts: KnowledgeBase, { object, kind }: Triple): Promise<string[]> {
  if (kind && kind !== 'entity') return [object];
  const described = await facts.entity(object);
  if (described || kind) return described ? namesOf(described) : [];
  const [only, ...others] = await facts.byAlias(object);
  return only && others.length === 0 ? [...new Set([object, ...namesOf(only)])] : [object];
}

/** For back ends: adds a record to what is known of its id. The first name and title stay the main ones. */
export function mergeEntities(known: KnownEntity | undefined, added: KnownEntity): KnownEntity {
  if (!known) return added;
  const name = known.name ?? added.name;
  const title = known.title ?? added.title;
  const aliases = [...new Set([...namesOf(known), ...namesOf(added)])].filter(
    (each) => each !== name && each !== title,
  );
  return { id: known.id, ...(name && { name }), ...(title && { title }), ...(aliases.length > 0 && { aliases }) };
}

/** For back ends: one subject's facts, each once. */
export function distinctTriples(triples: readonly Triple[]): Triple[] {
  return [...new Map(triples.map((triple) => [`${triple.relation}\0${triple.object}`, triple])).values()];
}
