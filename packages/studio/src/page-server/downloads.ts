import { collect } from '@askfacts/core';
import { formatFacts, formatSchema } from '@askfacts/formats';
import type { DownloadName, DownloadRequest } from '../protocol.js';
import type { Workspace } from '../workspace/open-workspace.js';

export type Downloads = { [Name in DownloadName]: (request: DownloadRequest<Name>) => string | Promise<string> };

export function downloadsOf({ table, draft }: Workspace): Downloads {
  return {
    facts: async ({ filter, order, format }) =>
      (await collect(formatFacts(table.select(filter, order).map(table.marked), format))).join(''),
    marks: () =>
      table
        .marks()
        .map(({ mark, ...fact }) => `${JSON.stringify({ ...fact, correct: mark === 'right' })}\n`)
        .join(''),
    schema: () => formatSchema(draft.schema),
  };
}
