import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_PATH = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function onPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

function installWithApt(): void {
  // Never prompts: without the right to install, it fails at once.
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive'];
  console.error('Installing Chromium with apt-get, for the tests of the studio.');
  for (const step of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium']]) {
    const [command, ...args] = [...asRoot, 'apt-get', '-o', 'DPkg::Lock::Timeout=300', ...step];
    execFileSync(command!, args, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }, maxBuffer: 2 ** 26 });
  }
}

/** The browser for the studio's tests. On Debian it is installed if there is none. */
export function findChromium(): string {
  const find = (): string | undefined =>
    process.env.CHROMIUM_PATH || onPath(NAMES) || (existsSync(MAC_PATH) ? MAC_PATH : undefined);
  let cause: unknown;
  if (!find() && existsSync('/etc/debian_version')) {
    try {
      installWithApt();
    } catch (error) {
      cause = error;
    }
  }
  const path = find();
  if (path) return path;
  throw new Error('The tests of the studio need Chromium or Chrome. Install one, or name it in CHROMIUM_PATH.', {
    cause,
  });
}
