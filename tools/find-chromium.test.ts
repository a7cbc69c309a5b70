import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from './find-chromium.js';

/** Makes PATH one folder, whose apt-get runs the given script. */
function machineWith(aptScript) {
  const folder = mkdtempSync(join(tmpdir(), 'askfacts-chromium-'));
  writeFileSync(join(folder, 'apt-get'), `#!/bin/sh\ncd '${folder}'\n${aptScript}\n`, { mode: 0o755 });
  writeFileSync(join(folder, 'sudo'), '#!/bin/sh\nshift\nexec "$@"\n', { mode: 0o755 });
  vi.stubEnv('PATH', folder).stubEnv('CHROMIUM_PATH', '');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return folder;
}

describe.runIf(existsSync('/etc/debian_version'))('on Debian with no browser', () => {
  test('installs one', () => {
    const folder = machineWith('echo "$*" >> chromium');
    expect(readFileSync(findChromium(), 'utf8')).toMatch(/update\n.*install .*chromium\n$/);
    expect(findChromium()).toBe(join(folder, 'chromium'));
  });

  test('says what to do if it cannot', () => {
    machineWith('exit 100');
    expect(findChromium).toThrow('CHROMIUM_PATH');
  });
});
