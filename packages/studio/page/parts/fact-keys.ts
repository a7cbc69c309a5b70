import type { Mark, MarkedFact } from '@askfacts/core';
import { mark } from '../state/facts.js';
import { goTo } from '../state/route.js';
import { placeOf } from './fact-parts.js';

/** The keys of any list of facts. Returns whether the key was one of them. */
export function factKey(key: string, row: MarkedFact | undefined, next: () => void): boolean {
  if (!row) return false;
  const judge = (given: Mark): void => {
    mark(row, given);
    next();
  };
  const actions: Record<string, () => void> = {
    y: () => judge('right'),
    n: () => judge('wrong'),
    u: () => mark(row, undefined),
    s: () => goTo({ view: 'entity', name: row.subject.value }),
    o: () => goTo({ view: 'entity', name: row.object.value }),
    enter: () => {
      const place = placeOf(row);
      if (place) goTo(place);
    },
  };
  const action = actions[key.toLowerCase()];
  action?.();
  return action !== undefined;
}
