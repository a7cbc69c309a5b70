import { AskfactsError } from '@askfacts/core';
import type { Encoder, Sequence } from './encoder.js';

/** Enough rows to keep the matrix products efficient, few enough to stay in cache and to notice an abort soon. */
const BATCH_TOKENS = 1024;

interface Job {
  readonly sequence: Sequence;
  readonly signal?: AbortSignal;
  resolve(logits: Float32Array): void;
  reject(reason: unknown): void;
}

/** Runs all callers' sequences in batches of exactly one length. With no padding, no score depends on a batch-mate. */
export class Batcher {
  readonly #encoder: Encoder;
  readonly #waiting = new Map<number, Job[]>();
  #draining?: Promise<void>;
  #closing?: Promise<void>;

  constructor(encoder: Encoder) {
    this.#encoder = encoder;
  }

  score(sequence: Sequence, signal?: AbortSignal): Promise<Float32Array> {
    if (this.#closing) return Promise.reject(new AskfactsError('CLOSED', 'The reader is closed.'));
    return new Promise((resolve, reject) => {
      const { length } = sequence.ids;
      if (!this.#waiting.has(length)) this.#waiting.set(length, []);
      this.#waiting.get(length)!.push({ sequence, signal, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Finishes what is waiting, then frees the model. */
  close(): Promise<void> {
    return (this.#closing ??= Promise.resolve(this.#draining).then(() => this.#encoder.close()));
  }

  async #drain(): Promise<void> {
    await new Promise(setImmediate); // lets the callers of this turn join
    for (const [length, jobs] of this.#waiting) {
      const batch = jobs.splice(0, Math.ceil(BATCH_TOKENS / length));
      // A map is iterated in order of insertion, so lengths take turns and none starves.
      this.#waiting.delete(length);
      if (jobs.length > 0) this.#waiting.set(length, jobs);
      await this.#run(batch);
    }
    this.#draining = undefined;
  }

  async #run(jobs: readonly Job[]): Promise<void> {
    for (const { signal, reject } of jobs) if (signal?.aborted) reject(signal.reason);
    const wanted = jobs.filter(({ signal }) => !signal?.aborted);
    if (wanted.length === 0) return;
    try {
      const results = await this.#encoder.run(wanted.map(({ sequence }) => sequence));
      wanted.forEach(({ resolve }, row) => resolve(results[row]!));
    } catch (error) {
      for (const { reject } of wanted) reject(error);
    }
  }
}
