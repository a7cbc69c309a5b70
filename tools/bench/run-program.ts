import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const ROOT = join(import.meta.dirname, '../..');
export const ASKFACTS = join(ROOT, 'packages/cli/bin/askfacts.js');

export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly seconds: number;
  readonly secondsToFirstOutput: number;
}

export function judgeFile(name: string): string {
  return join(import.meta.dirname, 'judges', name);
}

/** Where a benchmark leaves its inputs and outputs, for a closer look. */
export function workFile(name: string): string {
  const folder = join(ROOT, 'node_modules/.cache/bench');
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}

export async function runProgram(command: string, ...args: string[]): Promise<Run> {
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  const child = spawn(command, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'] });
  let secondsToFirstOutput = NaN;
  child.stdout.once('readable', () => (secondsToFirstOutput = elapsed()));
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stderr}`);
  return { stdout, stderr, seconds: elapsed(), secondsToFirstOutput };
}

const REPORT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

/** Runs the built command line, as a user would. */
export async function runAskfacts(...args: string[]): Promise<Run & { peakMegabytes: number; cpuSeconds: number }> {
  const run = await runProgram(process.execPath, '--import', REPORT_USAGE, ASKFACTS, ...args);
  const lines = run.stderr.trimEnd().split('\n');
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(lines.pop()!) as NodeJS.ResourceUsage;
  return {
    ...run,
    stderr: lines.join('\n'),
    peakMegabytes: maxRSS / 1024,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
  };
}

export function lastLine(output: string): string {
  return output.trimEnd().split('\n').at(-1)!;
}
