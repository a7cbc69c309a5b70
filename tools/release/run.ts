import { spawnSync } from 'node:child_process';

export interface Output {
  stdout: string;
  stderr: string;
}

/** Runs a program with its input closed. A failure throws, with all that the program printed. */
export function run(folder: string, program: string, ...args: string[]): Output {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folder,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 2 ** 26,
    timeout: 30 * 60_000,
  });
  if (status === 0) return { stdout, stderr };
  throw new Error(`"${[program, ...args].join(' ')}" failed in ${folder}\n${stdout}${stderr}`, { cause: error });
}
