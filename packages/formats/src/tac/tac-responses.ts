import type { SlotResponse } from '@askfacts/core';
import type { Input } from '@askfacts/io';
import { readTacRows } from './tac-rows.js';

const LAYOUT = 'query, slot, run, document or NIL, filler, four offsets, confidence';

/** One line of a 2012 response file, with its line end. The file's end offsets are inclusive. */
export function formatTacResponse({ query, slot, filler }: SlotResponse, run: string): string {
  const cells = filler
    ? [
        filler.document,
        filler.value,
        ...[filler.span, filler.justification].flatMap(({ start, end }) => [start, end - 1]),
        Math.max(filler.confidence, 0.0001).toFixed(4),
      ]
    : ['NIL'];
  return `${[query, slot, run, ...cells].map((cell) => String(cell).replace(/[\t\r\n]+/g, ' ')).join('\t')}\n`;
}

/** Reads a 2012 response file, or one from before, whose lines end after the filler. */
export async function* readTacResponses(input: Input): AsyncGenerator<SlotResponse> {
  for await (const { cells, refuse } of readTacRows(input)) {
    const [query = '', slot = '', , document = '', value = '', ...rest] = cells;
    if (document.toUpperCase() === 'NIL') {
      yield { query, slot };
      continue;
    }
    if (value === '') refuse(`a response needs these cells, with tabs between: ${LAYOUT}.`);
    const numbers = rest.filter((cell) => cell !== '').map(Number);
    if (![0, 5].includes(numbers.length) || numbers.some(Number.isNaN)) {
      refuse('the filler must be followed by five numbers: four offsets and a confidence, such as 0.75.');
    }
    const [start = 0, last = -1, from = 0, to = -1, confidence = 1] = numbers;
    const [span, justification] = [
      { start, end: last + 1 },
      { start: from, end: to + 1 },
    ];
    yield { query, slot, filler: { document, value, span, justification, confidence } };
  }
}
