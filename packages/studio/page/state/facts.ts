import type { Mark, MarkedFact } from '@askfacts/core';
import { signal } from '@preact/signals';
import { attempt } from './notice.js';
import { call, stream } from './server.js';

/** Changes whenever the server's facts may have. */
export const factsRevision = signal(Math.random());
/** Changes once the server has kept a mark. */
export const marksRevision = signal(0);
/** The marks made since the page was loaded, which are newer than those that came with rows. */
const newMarks = signal<ReadonlyMap<string, Mark | undefined>>(new Map());

export function factsChanged(): void {
  factsRevision.value = Math.random();
}

export function markOf(row: MarkedFact): Mark | undefined {
  return newMarks.value.has(row.id) ? newMarks.value.get(row.id) : row.mark;
}

let lastMark: Promise<unknown> = Promise.resolve();

/** Shows the mark at once, and takes it back if it cannot be kept. Marks reach the server in the order made. */
export function mark(row: MarkedFact, given: Mark | undefined): void {
  const show = (value: Mark | undefined): unknown => (newMarks.value = new Map(newMarks.value).set(row.id, value));
  const before = markOf(row);
  show(given);
  lastMark = lastMark
    .catch(() => undefined)
    .then(async () => {
      try {
        await call('mark', { fact: row, mark: given });
        marksRevision.value++;
      } catch (error) {
        show(before);
        throw error;
      }
    });
  attempt(lastMark);
}

/** The reading of all documents, which goes on while the user looks at other views. */
export const readingAll = signal<{ progress: number; stop: () => void } | undefined>(undefined);

export async function readAll(): Promise<void> {
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  const refresh = setInterval(factsChanged, 2000);
  readingAll.value = { progress: 0, stop };
  try {
    for await (const { progress } of stream('read', {}, stopped.signal)) {
      if (progress !== undefined) readingAll.value = { progress, stop };
    }
  } finally {
    clearInterval(refresh);
    readingAll.value = undefined;
    factsChanged();
  }
}
