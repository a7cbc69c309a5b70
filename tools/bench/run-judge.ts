import { writeFileSync } from 'node:fs';
import type { Document, Fact } from '@askfacts/core';
import { judgeFile, lastLine, runAskfacts, runProgram, workFile } from './run-program.js';

const parseLines = <Item>(text: string): Item[] =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Item);

function writeLines(name: string, items: readonly object[]): string {
  writeFileSync(workFile(name), items.map((item) => `${JSON.stringify(item)}\n`).join(''));
  return workFile(name);
}

export interface Judge {
  readonly documents: readonly Document[];
  readonly schemaFile: string;
  /** Runs `askfacts extract`. The summary gives its size and cost. */
  extract(documents: readonly Document[], schemaFile: string): Promise<{ facts: Fact[]; summary: string }>;
  /** The judge's report, with the overall score on its last line. The facts stay in a work file named by `label`. */
  score(facts: readonly Fact[], label?: string): Promise<string>;
}

export async function openJudge(name: string, gold: string, python: string): Promise<Judge> {
  const ask = async (...args: string[]): Promise<string> =>
    (await runProgram(python, judgeFile(`${name}.py`), ...args)).stdout;
  return {
    documents: parseLines(await ask('documents', gold)),
    schemaFile: judgeFile(`${name}.schema.yaml`),
    async extract(documents, schemaFile) {
      const run = await runAskfacts(
        'extract',
        writeLines(`${name}.documents.jsonl`, documents),
        '--schema',
        schemaFile,
      );
      const summary = `${lastLine(run.stderr)}; ${run.cpuSeconds.toFixed(0)} CPU s; peak ${run.peakMegabytes.toFixed(0)} MB`;
      return { facts: parseLines(run.stdout), summary };
    },
    score: async (facts, label = `${name}.facts`) =>
      (await ask('score', gold, writeLines(`${label}.jsonl`, facts))).trimEnd(),
  };
}
