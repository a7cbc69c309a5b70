import { AskfactsError, type ReadingExample } from '@askfacts/core';
import { headingKey, type Input, nameOf, readLines } from '@askfacts/io';

const LAYOUT = 'relation, question with XXX, entity, sentence, then any answers';

function isHeader([relation, template]: readonly string[]): boolean {
  return headingKey(relation ?? '') === 'relation' && /^(question|template)+$/.test(headingKey(template ?? ''));
}

/** Quotes are ordinary characters, unless a spreadsheet has put them around every cell. */
function cellsOf(text: string): string[] {
  const cells = text.split('\t');
  const isQuoted = cells.every((cell) => cell === '' || /^".*"$/.test(cell));
  return isQuoted ? cells.map((cell) => cell.slice(1, -1).replaceAll('""', '"')) : cells;
}

/** Streams zsRE rows: tab-separated and unquoted. `XXX` in the question becomes `{subject}`. */
export async function* readExamples(input: Input): AsyncGenerator<ReadingExample> {
  const file = nameOf(input);
  for await (const { text, line } of readLines(input)) {
    const cells = cellsOf(text);
    if (text.trim() === '' || isHeader(cells)) continue;
    const [relation = '', question = '', entity = '', sentence, ...answers] = cells;
    if (sentence === undefined) {
      const message = `a row needs at least 4 cells separated by tabs (${LAYOUT}). This one has ${cells.length}.`;
      throw new AskfactsError('INVALID_INPUT', message, { file, line });
    }
    if (!/XXX|\{subject\}|\?/.test(question)) {
      const message = `the second cell, "${question.slice(0, 80)}", is not a question. A row is: ${LAYOUT}.`;
      throw new AskfactsError('INVALID_INPUT', message, { file, line });
    }
    yield {
      relation: relation.trim(),
      template: question.trim().replace(/\s/g, ' ').replaceAll('XXX', '{subject}'),
      entity: entity.trim(),
      sentence,
      answers: answers.map((answer) => answer.trim()).filter((answer) => answer !== ''),
    };
  }
}

/** One zsRE row, with its line end. The format has no quoting, so a tab or line break in a cell becomes a space. */
export function formatExample({ relation, template, entity, sentence, answers }: ReadingExample): string {
  const cells = [relation, template.replaceAll('{subject}', 'XXX'), entity, sentence, ...answers];
  return `${cells.map((cell) => cell.replace(/[\t\r\n]/g, ' ')).join('\t')}\n`;
}
