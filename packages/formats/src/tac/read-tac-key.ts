import type { SlotAssessment } from '@askfacts/core';
import type { Input } from '@askfacts/io';
import { readTacRows } from './tac-rows.js';

const JUDGEMENTS = new Map<string, SlotAssessment['judgement']>([
  ['-1', 'wrong'],
  ['1', 'correct'],
  ['2', 'redundant'],
  ['3', 'inexact'],
]);

/** Reads a 2012 assessment file. Where the official scorer skips a malformed line, this refuses it. */
export async function* readTacKey(input: Input): AsyncGenerator<SlotAssessment> {
  for await (const { cells, refuse } of readTacRows(input)) {
    if (cells.length !== 10) refuse(`a line of a key needs 10 cells with tabs between. This one has ${cells.length}.`);
    const [, pair = '', document = '', mark = '', number = '', value = ''] = cells;
    if (document === 'NIL') continue;
    const [, query = '', slot = ''] =
      /^([^:]+):(.+)$/.exec(pair.replaceAll(',', '/')) ??
      refuse(`"${pair}" is not a query and a slot, such as SF_001:per:age.`);
    const judgement = JUDGEMENTS.get(mark) ?? refuse(`"${mark}" is not a judgement. Use -1, 1, 2 or 3.`);
    if (!/^\d+$/.test(number)) refuse(`"${number}" is not an equivalence class. Use a whole number.`);
    yield { query, slot, document, value, judgement, equivalenceClass: Number(number) };
  }
}
