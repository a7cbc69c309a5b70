import { join } from 'node:path';
import { runProgram } from '../run-program.js';

export async function runPeer<Result>(
  python: string,
  ...args: (string | number)[]
): Promise<Result & { seconds: number }> {
  const { stdout } = await runProgram(python, join(import.meta.dirname, 'peers.py'), ...args.map(String));
  return JSON.parse(stdout) as Result & { seconds: number };
}
