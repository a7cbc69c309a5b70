import type { Argument, Evidence } from './fact.js';
import type { Document, EntityType, Span } from './text.js';

/** A relation's type settles what the tagger was unsure of. Only `number` is wider than the mention's own type. */
export function argumentOf({ text, start, end, value, type, antecedent }: Argument, declared?: EntityType): Argument {
  return {
    text,
    start,
    end,
    value,
    type: declared && declared !== 'number' ? declared : type,
    ...(antecedent && { antecedent }),
  };
}

export function evidenceOf({ text, start, end }: Span, { pageStarts }: Document): Evidence {
  return {
    text,
    start,
    end,
    ...(pageStarts && { page: pageStarts.findLastIndex((pageStart) => pageStart <= start) + 1 }),
  };
}
