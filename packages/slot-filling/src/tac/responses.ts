import { type Fact, groupBy, type SlotQuery, type SlotResponse } from '@askfacts/core';
import { normalizeDate } from '@askfacts/text';
import { selectFillers, type SelectOptions } from '../select-fillers.js';
import { type Slot, slotsFor } from '../slots/slot.js';
import { TAC_SLOTS } from '../slots/tac-slots.js';

/** YYYY-MM-DD, with X for what the text does not say. What is no date stays as it is. */
export function tacDate(value: string): string {
  if (/^\d{4}(?:-\d\d){0,2}$/.test(value)) return value + '-XX-XX'.slice(value.length - 4);
  // A leap year, so that the 29th of February exists.
  const inSomeYear = /\p{L}/u.test(value) ? normalizeDate(`${value} 2000`) : undefined;
  return inSomeYear?.startsWith('2000-') ? tacDate(inSomeYear).replace('2000', 'XXXX') : value;
}

/** A query's facts as responses, with a NIL for each slot that has none. */
export function responsesOf(
  query: SlotQuery,
  facts: readonly Fact[],
  slots: readonly Slot[] = TAC_SLOTS,
): SlotResponse[] {
  const bySlot = groupBy(facts, ({ relation }) => relation);
  return slotsFor(query, slots).flatMap(({ name }): SlotResponse[] => {
    const place = { query: query.id, slot: name };
    const fillers = bySlot.get(name)?.map(({ document, object, evidence, confidence }) => ({
      document,
      value: object.type === 'date' ? tacDate(object.value) : object.value,
      span: { start: object.start, end: object.end },
      justification: { start: evidence.start, end: evidence.end },
      confidence,
    }));
    return fillers?.map((filler) => ({ ...place, filler })) ?? [place];
  });
}

/** Makes one answer to a query of several systems' responses. Of equal confidences the earlier wins. */
export async function mergeResponses(
  query: SlotQuery,
  responses: readonly SlotResponse[],
  options: SelectOptions & { readonly slots?: readonly Slot[] } = {},
): Promise<SlotResponse[]> {
  const bySlot = groupBy(
    responses.filter((response) => response.query === query.id),
    ({ slot }) => slot,
  );
  const merged: SlotResponse[] = [];
  for (const slot of slotsFor(query, options.slots ?? TAC_SLOTS)) {
    const fillers = (bySlot.get(slot.name) ?? []).flatMap((response) =>
      response.filler ? [{ response, value: response.filler.value, score: response.filler.confidence }] : [],
    );
    const chosen = await selectFillers(slot, fillers, [query.name], options);
    merged.push(
      ...(chosen.length > 0 ? chosen.map(({ response }) => response) : [{ query: query.id, slot: slot.name }]),
    );
  }
  return merged;
}
