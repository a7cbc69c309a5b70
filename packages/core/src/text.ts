/** A stretch of a text. Offsets are JavaScript string indices: `source.slice(start, end) === text`. */
export interface Span {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Document {
  readonly id: string;
  readonly text: string;
  readonly title?: string;
  /** For paged sources: the offset in `text` at which each page starts. */
  readonly pageStarts?: readonly number[];
}

export interface SourcedDocument extends Document {
  /** The absolute path of the file that it came from. */
  readonly source?: string;
}

/** Something to ask about, and the other names that it goes by. */
export interface Entity {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly type?: EntityType;
}

/** `other` is a name of any further kind (a work, a product, a nationality); `term` is a lower-case phrase. */
export const ENTITY_TYPES = [
  'person',
  'organization',
  'place',
  'date',
  'number',
  'money',
  'percent',
  'url',
  'other',
  'term',
] as const;

export type EntityType = (typeof ENTITY_TYPES)[number];

export function spanOf(source: string, start: number, end: number): Span {
  return { text: source.slice(start, end), start, end };
}

type Range = Pick<Span, 'start' | 'end'>;

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Range, inner: Range): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
