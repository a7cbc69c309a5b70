import type { Answer, MarkedFact } from '@askfacts/core';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { ReadingEvent } from '../../src/protocol.js';
import { factsChanged } from './facts.js';
import { attempt } from './notice.js';
import { accepted, thresholds } from './relations.js';
import { stream } from './server.js';
import { hasPlaceholder, trial, trialRelation, type Trial } from './trial.js';

export interface Reading {
  /** Says what is being read, and for what. */
  readonly key: string;
  readonly facts: readonly MarkedFact[];
  readonly answers: readonly Answer[];
  readonly progress: number;
  readonly status: 'reading' | 'done' | 'stopped';
}

const STARTING: Reading = { key: '', facts: [], answers: [], progress: 0, status: 'reading' };

/** The reading of the document on show. It goes on while the user looks at other views. */
export const reading = signal<Reading>({ ...STARTING, status: 'done' });
const restarts = signal(0);
let running = new AbortController();

function eventsOf(document: string, tried: Trial | undefined, signal: AbortSignal): AsyncIterable<ReadingEvent> {
  if (!tried) return stream('read', { document }, signal);
  return hasPlaceholder(tried.question)
    ? stream('tryRelation', { document, relation: trialRelation(tried) }, signal)
    : stream('ask', { document, question: tried.question }, signal);
}

/** The part of the schema that decides what is read. A threshold only decides what is shown, unless it is very low. */
function schemaKey(): unknown {
  const { lowest } = thresholds.value;
  return Object.entries(accepted.value.schema.relations).map(([name, { threshold = 1, ...relation }]) => [
    name,
    relation,
    Math.min(threshold, lowest),
  ]);
}

async function read(key: string, document: string, tried: Trial | undefined): Promise<void> {
  running.abort();
  const own = (running = new AbortController());
  const update = (change: Partial<Reading>): void => {
    if (own === running) reading.value = { ...reading.value, ...change };
  };
  update({ ...STARTING, key });
  try {
    for await (const { facts, answers, progress } of eventsOf(document, tried, own.signal)) {
      if (facts) update({ facts: [...reading.value.facts, ...facts] });
      if (answers) update({ answers: [...reading.value.answers, ...answers] });
      if (progress !== undefined) update({ progress });
      if (!tried) factsChanged();
    }
    update({ status: 'done' });
  } catch (error) {
    update({ status: 'stopped' });
    throw error;
  } finally {
    if (!tried) factsChanged();
  }
}

/** Reads a document for the question being tried, or else for the schema. A change cancels the reading and starts another. */
export function useReading(document: string): Reading {
  const tried = trial.value;
  const key = JSON.stringify([document, tried ?? schemaKey(), restarts.value]);
  useEffect(() => {
    if (reading.value.key !== key) attempt(read(key, document, tried));
  }, [key]);
  return reading.value.key === key ? reading.value : STARTING;
}

export function stopReading(): void {
  running.abort();
}

export function resumeReading(): void {
  restarts.value++;
}
