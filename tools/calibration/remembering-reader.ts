import { appendFileSync, existsSync } from 'node:fs';
import type { Answer, Query, Reader } from '@askfacts/core';
import { readJsonLines } from '@askfacts/io';

/** Keeps answers in a file, so that a refit after a change to the signals asks the model only what is new. */
export async function rememberingReader(reader: Reader, file: string, leastKept: number): Promise<Reader> {
  const known = new Map<string, Answer[]>();
  if (existsSync(file)) for await (const { value } of readJsonLines(file)) known.set(...(value as [string, Answer[]]));
  const keyOf = ({ question, context }: Query): string => `${question}\t${context}`;
  return {
    async read(queries, { minConfidence = 0.5 } = {}) {
      const fresh = [
        ...new Map(queries.filter((query) => !known.has(keyOf(query))).map((query) => [keyOf(query), query])),
      ];
      const answers = await reader.read(
        fresh.map(([, query]) => query),
        { minConfidence: leastKept },
      );
      fresh.forEach(([key], at) => known.set(key, answers[at]!));
      appendFileSync(file, fresh.map(([key]) => `${JSON.stringify([key, known.get(key)])}\n`).join(''));
      return queries.map((query) => known.get(keyOf(query))!.filter(({ confidence }) => confidence >= minConfidence));
    },
    close: () => reader.close(),
  };
}
