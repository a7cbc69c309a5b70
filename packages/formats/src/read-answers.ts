import { AskfactsError, type Answer } from '@askfacts/core';
import { type Input, nameOf, readJsonLines } from '@askfacts/io';

function isAnswer(value: unknown): value is Answer {
  const { text, start, end, confidence } = (value ?? {}) as Record<keyof Answer, unknown>;
  const isProbability = typeof confidence === 'number' && confidence >= 0 && confidence <= 1;
  return typeof text === 'string' && Number.isInteger(start) && Number.isInteger(end) && isProbability;
}

/** Streams what `askfacts read` writes: on each line, the answers to one row. */
export async function* readAnswers(input: Input): AsyncGenerator<Answer[]> {
  for await (const { value, line } of readJsonLines(input)) {
    const answers = (value as { answers?: unknown } | null)?.answers;
    if (!Array.isArray(answers) || !answers.every(isAnswer)) {
      const message =
        'this is not a row of answers, such as {"answers":[{"text":"Ada","start":0,"end":3,"confidence":0.9}]}.';
      throw new AskfactsError('INVALID_INPUT', message, { file: nameOf(input), line });
    }
    yield answers;
  }
}
