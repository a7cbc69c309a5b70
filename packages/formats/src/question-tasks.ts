import {
  AskfactsError,
  queryOf,
  type CollectionTask,
  type GivenAnswer,
  type ReadingExample,
  type WrittenQuestion,
} from '@askfacts/core';
import { type Cell, formatRow, type Input, nameOf, readTable, unguardFormula } from '@askfacts/io';

const QUESTIONS = ['question_1', 'question_2', 'question_3'] as const;
const HOW_TO_WRITE = 'Write three different questions about X that every sentence answers with its [[marked]] words.';

const UNANSWERABLE = 'unanswerable';
const HOW_TO_ANSWER = `Copy the words of the sentence that answer the question, or write "${UNANSWERABLE}".`;
const KEPT_COLUMNS = ['relation', 'template', 'entity'] as const;

const csvOf = (rows: readonly Cell[][]): string => rows.map((row) => formatRow(row)).join('');
const typed = (cell: string): string => unguardFormula(cell).trim();

/** One CSV row for each task, with empty cells for the questions. */
export function formatCollectionTasks(tasks: readonly CollectionTask[]): string {
  const headings = (tasks[0]?.sentences ?? []).map((_, index) => `sentence_${index + 1}`);
  const blanks = QUESTIONS.map(() => '');
  return csvOf([
    ['task', 'instruction', 'relation', ...headings, ...QUESTIONS],
    ...tasks.map(({ id, shownName, sentences }) => [id, HOW_TO_WRITE, shownName, ...sentences, ...blanks]),
  ]);
}

/** Streams the questions that people have filled in. */
export async function* readWrittenQuestions(input: Input): AsyncGenerator<WrittenQuestion> {
  for await (const { cells, line } of readTable(input, { required: ['task', ...QUESTIONS] })) {
    for (const question of QUESTIONS.map((column) => typed(cells[column])).filter(Boolean)) {
      yield { task: typed(cells.task), question, file: nameOf(input), line };
    }
  }
}

/** One CSV row for each task, with an empty cell for the answer. The known answer is not in it. */
export function formatVerificationTasks(tasks: readonly ReadingExample[]): string {
  return csvOf([
    ['instruction', 'question', 'sentence', 'answer', ...KEPT_COLUMNS],
    ...tasks.map((task) => [
      HOW_TO_ANSWER,
      queryOf(task).question,
      task.sentence,
      '',
      ...KEPT_COLUMNS.map((column) => task[column]),
    ]),
  ]);
}

/** Streams people's answers. A blank one is refused, since it may mean "not done yet" or "no answer". */
export async function* readGivenAnswers(input: Input): AsyncGenerator<GivenAnswer> {
  for await (const { cells, line } of readTable(input, { required: ['sentence', 'answer', ...KEPT_COLUMNS] })) {
    const place = { file: nameOf(input), line };
    const answer = typed(cells.answer);
    if (answer === '') throw new AskfactsError('INVALID_INPUT', `the answer is empty. ${HOW_TO_ANSWER}`, place);
    yield {
      relation: typed(cells.relation),
      template: typed(cells.template),
      entity: typed(cells.entity),
      sentence: typed(cells.sentence),
      given: answer.toLowerCase() === UNANSWERABLE ? [] : [answer],
      ...place,
    };
  }
}
