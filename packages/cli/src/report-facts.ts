import type { Fact, Schema } from '@askfacts/core';
import { writeFacts, type FactOutputFlags } from './fact-output.js';
import { statusLine } from './progress.js';

/** Writes facts as they are found, with progress between them and a summary after. */
export async function reportFacts<State>(
  schema: Schema,
  flags: FactOutputFlags,
  describe: (state?: State) => string,
  find: (onProgress: (state: State) => void) => AsyncIterable<Fact>,
): Promise<void> {
  let reached: State | undefined;
  const summary = (): string => `${describe(reached)} in ${(performance.now() / 1000).toFixed(1)} s`;
  const status = statusLine<unknown>(() => `So far: ${summary()}`);
  async function* found(): AsyncGenerator<Fact> {
    for await (const fact of find((state) => status.update((reached = state)))) {
      status.clear();
      yield fact;
    }
  }
  await writeFacts(found(), flags, Object.keys(schema.relations)).finally(status.clear);
  console.error(summary());
}
