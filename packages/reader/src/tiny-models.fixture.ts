import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export const FIXTURES = join(import.meta.dirname, '../fixtures');
export const TINY_BERT = join(FIXTURES, 'tiny-bert');

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'askfacts-reader-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
