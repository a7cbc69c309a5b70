import { AskfactsError, MAX_QUESTION_LENGTH, type WrittenQuestion } from '@askfacts/core';
import { relationCode } from './collection.js';

export interface CollectedTemplates {
  /** Each relation's distinct templates. */
  readonly templates: Map<string, string[]>;
  /** What people wrote that cannot be a template. */
  readonly unusable: (WrittenQuestion & { readonly reason: string })[];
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

/** Turns the questions that people wrote for the collection tasks of the given relations into templates. */
export function collectedTemplates(
  questions: Iterable<WrittenQuestion>,
  relations: Iterable<string>,
): CollectedTemplates {
  const relationOf = new Map(Array.from(relations, (relation) => [relationCode(relation), relation]));
  const result: CollectedTemplates = { templates: new Map(), unusable: [] };
  const seen = new Set<string>();
  for (const written of questions) {
    const relation = relationOf.get(written.task.toLowerCase().split('-')[0]!);
    if (relation === undefined) {
      const message = `the task "${written.task}" is for none of the examples' relations. Give the examples from which the tasks were made.`;
      throw new AskfactsError('INVALID_INPUT', message, written);
    }
    const template = templateOf(written.question);
    const reason = template === undefined ? 'it has no X' : faultOf(template);
    const key = `${relation}\t${template?.toLowerCase()}`;
    if (reason) result.unusable.push({ ...written, reason });
    else if (!seen.has(key)) {
      seen.add(key);
      result.templates.set(relation, [...(result.templates.get(relation) ?? []), template!]);
    }
  }
  return result;
}
