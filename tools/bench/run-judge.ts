import { writeFileSync } from 'node:fs';
import { judgeFile, lastLine, runAskfacts, runProgram, workFile } from './run-program.js';

/** Extracts from a judge's documents with its schema as it is, and prints its verdict. */
export async function runJudge(name: string, gold: string, python: string): Promise<void> {
  const [documents, facts] = [workFile(`${name}.documents.jsonl`), workFile(`${name}.facts.jsonl`)];
  writeFileSync(documents, (await runProgram(python, judgeFile(`${name}.py`), 'documents', gold)).stdout);
  const run = await runAskfacts('extract', documents, '--schema', judgeFile(`${name}.schema.yaml`), '--out', facts);
  console.log((await runProgram(python, judgeFile(`${name}.py`), 'score', gold, facts)).stdout.trimEnd());
  console.log(`${lastLine(run.stderr)}; ${run.cpuSeconds.toFixed(0)} CPU s; peak ${run.peakMegabytes.toFixed(0)} MB`);
}
