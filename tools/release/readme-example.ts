import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './run.js';
import type { Package } from './workspace.js';

export const INSTALL = ['npm', 'install', '--ignore-scripts'] as const;

export interface Example {
  /** The packages that the README's install line names. */
  installs: string[];
  language: 'ts' | 'sh';
  code: string;
}

/** The first `ts` block of a package's README or, where there is none, its first `sh` block less the install line. */
export function readExample({ folder, name }: Package): Example {
  const readme = readFileSync(join(folder, 'README.md'), 'utf8');
  const block = (language: string): string | undefined =>
    new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, 'ms').exec(readme)?.[1];

  const line = new RegExp(`^${INSTALL.join(' ')} (${name}(?: .*)?)$`, 'm').exec(readme);
  if (!line) throw new Error(`The README of ${name} lacks the line "${INSTALL.join(' ')} ${name}".`);
  const installs = line[1]!.split(' ');

  const script = block('ts');
  if (script) return { installs, language: 'ts', code: script };
  return { installs, language: 'sh', code: block('sh')?.replace(line[0], '') ?? '' };
}

/** Runs an example in a project that has its packages, and gives what it printed. */
export function runExample({ installs, language, code }: Example, project: string): string {
  if (language === 'sh') return run(project, 'sh', '-ec', code).stdout;
  writeFileSync(join(project, 'example.mjs'), code);
  const { stdout, stderr } = run(project, process.execPath, 'example.mjs');
  // An MCP server keeps standard output for the protocol.
  return installs.includes('@askfacts/mcp') ? stderr : stdout;
}
