import { AskfactsError, MAX_QUESTION_LENGTH } from '@askfacts/core';
import { formatRow, nameOf, readTable, unguardFormula, type Input } from '@askfacts/io';
import { relationCode, SENTENCES_PER_SET, type CollectionTask } from './collection.js';

const SENTENCES = Array.from({ length: SENTENCES_PER_SET }, (_, index) => `sentence_${index + 1}`);
const QUESTIONS = ['question_1', 'question_2', 'question_3'] as const;
const INSTRUCTION = 'Write three different questions about X that every sentence answers with its [[marked]] words.';

export interface CollectedTemplates {
  /** Each relation's distinct templates. */
  readonly templates: Map<string, string[]>;
  /** What people wrote that cannot be a template. */
  readonly unusable: { readonly line: number; readonly question: string; readonly reason: string }[];
}

/** One row for each task, with empty cells for the questions. */
export function formatCollectionTasks(tasks: readonly CollectionTask[]): string {
  const blanks = QUESTIONS.map(() => '');
  const rows = tasks.map(({ id, shownName, sentences }) => [id, INSTRUCTION, shownName, ...sentences, ...blanks]);
  return [['task', 'instruction', 'relation', ...SENTENCES, ...QUESTIONS], ...rows]
    .map((row) => formatRow(row))
    .join('');
}

/** People write the variable as X, x, XXX or {subject}. */
export function templateOf(question: string): string | undefined {
  const text = question.trim().replace(/\s+/g, ' ');
  const variable = [/\{ ?subject ?\}/gi, /\bXXX\b/gi, /(?<![\p{L}\p{N}-])x(?![\p{L}\p{N}-])/giu].find(
    (spelling) => text.search(spelling) >= 0,
  );
  return variable && text.replace(variable, '{subject}').replace(/[ .?]*$/, '?');
}

function faultOf(template: string): string | undefined {
  if (template.length > MAX_QUESTION_LENGTH) return `it has more than ${MAX_QUESTION_LENGTH} characters`;
  return /[{}]/.test(template.replaceAll('{subject}', '')) ? 'it has curly brackets' : undefined;
}

/** Reads the questions that people wrote into the collection tasks of the given relations. */
export async function readCollectedTemplates(input: Input, relations: Iterable<string>): Promise<CollectedTemplates> {
  const relationOf = new Map(Array.from(relations, (relation) => [relationCode(relation), relation]));
  const result: CollectedTemplates = { templates: new Map(), unusable: [] };
  const seen = new Set<string>();
  for await (const { cells, line } of readTable(input, { required: ['task', ...QUESTIONS] })) {
    const relation = relationOf.get(cells.task.trim().toLowerCase().split('-')[0]!);
    if (relation === undefined) {
      const message = `the task "${cells.task}" is for none of the examples' relations. Give the examples from which the tasks were made.`;
      throw new AskfactsError('INVALID_INPUT', message, { file: nameOf(input), line });
    }
    for (const question of QUESTIONS.map((column) => unguardFormula(cells[column]).trim()).filter(Boolean)) {
      const template = templateOf(question);
      const reason = template === undefined ? 'it has no X' : faultOf(template);
      const key = `${relation}\t${template?.toLowerCase()}`;
      if (reason) result.unusable.push({ line, question, reason });
      else if (!seen.has(key)) {
        seen.add(key);
        result.templates.set(relation, [...(result.templates.get(relation) ?? []), template!]);
      }
    }
  }
  return result;
}
