import { PARTS, splitKey, type Part, type PerPart, type SplitKind, type Splittable } from './split-parts.js';

export interface Leak {
  readonly kind: SplitKind | 'sentence';
  /** In lower case. */
  readonly value: string;
  readonly parts: readonly Part[];
}

/** Lists what is in two parts of a split and must not be: the held-out kind and, unless that is the relation, sentences. */
export function findLeaks(split: PerPart<readonly Splittable[]>, by: SplitKind): Leak[] {
  const kinds = by === 'relation' ? [by] : ([by, 'sentence'] as const);
  return kinds.flatMap((kind) => {
    const seen = new Map<string, Part[]>();
    for (const part of PARTS) {
      for (const example of split[part]) {
        const value = splitKey(example, kind);
        const parts = seen.get(value);
        if (!parts) seen.set(value, [part]);
        else if (!parts.includes(part)) parts.push(part);
      }
    }
    return [...seen].filter(([, parts]) => parts.length > 1).map(([value, parts]) => ({ kind, value, parts }));
  });
}
