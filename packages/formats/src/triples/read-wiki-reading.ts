import { AskfactsError, type Document, type Triple } from '@askfacts/core';
import { type Input, nameOf, readJsonLines } from '@askfacts/io';

/** One question about one article: the article, titled by its subject, and a fact for each answer. */
export interface WikiReadingInstance {
  readonly document: Document;
  readonly triples: readonly Triple[];
}

interface Instance {
  readonly string_sequence?: string[];
  readonly break_levels?: number[];
  readonly question_string_sequence?: string[];
  readonly raw_answers?: string[];
  readonly entity?: unknown;
  readonly title?: unknown;
}

/** What stands before a word at each break level: nothing, a space, or a line, sentence or paragraph break. */
const BREAKS = ['', ' ', '\n', ' ', '\n\n'];
const OPENING_NAME = /^(?:The |An? )?(.{1,120}?)(?: ?[(,\n]| (?:is|was|are|were|refers) )/;

/**
 * Streams WikiReading's JSON (Hewlett et al., 2016). Its instances need not name their subject: without an `entity` or
 * `title`, it is the name with which the article opens, and failing that the instance's own id.
 */
export async function* readWikiReading(input: Input): AsyncGenerator<WikiReadingInstance> {
  const file = nameOf(input);
  for await (const { value, line } of readJsonLines(input)) {
    const instance = (value ?? {}) as Instance;
    const { string_sequence: words, question_string_sequence: question, raw_answers: answers } = instance;
    if (!Array.isArray(words) || !Array.isArray(question) || !Array.isArray(answers)) {
      const message =
        'a WikiReading instance needs the lists string_sequence, question_string_sequence and raw_answers.';
      throw new AskfactsError('INVALID_INPUT', message, { file, line });
    }
    const text = words
      .map((word, at) => (BREAKS[instance.break_levels?.[at] ?? 1] ?? ' ') + word)
      .join('')
      .trim();
    const id = `${file}#${line}`;
    const named = [instance.entity, instance.title].find((name) => typeof name === 'string' && name !== '');
    const subject = (named as string | undefined) ?? OPENING_NAME.exec(text)?.[1] ?? id;
    yield {
      document: { id, title: subject, text },
      triples: answers.map((object) => ({ subject, relation: question.join(' '), object: String(object) })),
    };
  }
}
