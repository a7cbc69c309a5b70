import { AskfactsError, queryOf, type ReadingExample, type SlotExample } from '@askfacts/core';
import { formatRow, nameOf, readTable, unguardFormula, type Input } from '@askfacts/io';
import { exampleKey } from './example-pools.js';
import type { Check } from './verification.js';

const UNANSWERABLE = 'unanswerable';
const INSTRUCTION = `Copy the words of the sentence that answer the question, or write "${UNANSWERABLE}".`;
const KEPT_COLUMNS = ['relation', 'template', 'entity'] as const;

/** One row for each task, with an empty cell for the answer. The known answer is not in it. */
export function formatVerificationTasks(tasks: readonly ReadingExample[]): string {
  const rows = tasks.map((task) => [
    INSTRUCTION,
    queryOf(task).question,
    task.sentence,
    '',
    ...KEPT_COLUMNS.map((column) => task[column]),
  ]);
  return [['instruction', 'question', 'sentence', 'answer', ...KEPT_COLUMNS], ...rows]
    .map((row) => formatRow(row))
    .join('');
}

/** Reads people's answers to verification tasks, and sets the known answers beside them. */
export async function readVerificationAnswers(input: Input, examples: Iterable<SlotExample>): Promise<Check[]> {
  const known = new Map<string, SlotExample>();
  for (const example of examples) if (example.answers.length > 0) known.set(exampleKey(example), example);
  const checks: Check[] = [];
  for await (const { cells, line } of readTable(input, { required: ['sentence', 'answer', ...KEPT_COLUMNS] })) {
    const cell = (column: keyof typeof cells): string => unguardFormula(cells[column]).trim();
    const refuse = (message: string): never => {
      throw new AskfactsError('INVALID_INPUT', message, { file: nameOf(input), line });
    };
    const example =
      known.get(exampleKey({ relation: cell('relation'), entity: cell('entity'), sentence: cell('sentence') })) ??
      refuse('this row is none of the examples. Give those from which the tasks were made, and edit only "answer".');
    const answer = cell('answer') || refuse(`the answer is empty. ${INSTRUCTION}`);
    checks.push({
      ...example,
      template: cell('template'),
      given: answer.toLowerCase() === UNANSWERABLE ? [] : [answer],
    });
  }
  return checks;
}
