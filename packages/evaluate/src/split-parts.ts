import type { SlotExample } from '@askfacts/core';

export const SPLIT_KINDS = ['entity', 'template', 'relation'] as const;
/** What the dev and test parts hold that training has not seen (Levy et al., sections 6.1 to 6.3). */
export type SplitKind = (typeof SPLIT_KINDS)[number];

export const PARTS = ['train', 'dev', 'test'] as const;
export type Part = (typeof PARTS)[number];
export type PerPart<Value> = Readonly<Record<Part, Value>>;

/** Only a split by template needs the template. */
export type Splittable = SlotExample & { readonly template?: string };

export function perPart<Value>(valueOf: (part: Part) => Value): Record<Part, Value> {
  return { train: valueOf('train'), dev: valueOf('dev'), test: valueOf('test') };
}

/** "Ada  Voss" and "ada voss" are one entity, and must not land on both sides. */
export function splitKey(example: Splittable, field: SplitKind | 'sentence'): string {
  return (example[field] ?? '')
    .trim()
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ');
}
