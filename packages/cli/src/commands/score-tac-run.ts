import { collect } from '@askfacts/core';
import { readTacKey, readTacResponses } from '@askfacts/formats';
import { readText } from '@askfacts/io';
import { scoreResponses, type TacScore, tuneCutoffs } from '@askfacts/slot-filling';
import { writeOutput } from '../output.js';
import { counted } from '../progress.js';
import { formatTable, printable } from '../table.js';
import type { ScoreTacFlags } from './score-tac.js';

const FIGURES = ['answers', 'responses', 'correct', 'precision', 'recall', 'f1'] as const;

function report(score: TacScore, flags: ScoreTacFlags): string[] {
  if (flags.tuneCutoffs) return [`${JSON.stringify(tuneCutoffs(score), undefined, 2)}\n`];
  if (flags.trace) {
    return score.trace.map(
      ({ letter, query, slot, filler }) =>
        `${[letter, query, slot, filler?.document ?? 'NIL', filler?.value ?? ''].map(printable).join('\t')}\n`,
    );
  }
  if (!process.stdout.isTTY) return [`${JSON.stringify(score, [...FIGURES])}\n`];
  return [
    formatTable(
      [score],
      FIGURES.map((heading) => ({ heading, cell: (row) => Number(row[heading].toFixed(4)) })),
    ),
  ];
}

export async function runScoreTac(responses: string, key: string, flags: ScoreTacFlags): Promise<void> {
  const pairs = flags.slots === undefined ? undefined : ((await readText(flags.slots)).match(/\S+/g) ?? []);
  const score = scoreResponses(await collect(readTacResponses(responses)), await collect(readTacKey(key)), {
    anyDocument: flags.anydoc,
    ignoreCase: flags.nocase,
    pairs,
  });
  await writeOutput(report(score, flags));
  if (score.unassessed > 0)
    console.error(`Not in the key, and so counted as wrong: ${counted(score.unassessed, 'response')}.`);
}
