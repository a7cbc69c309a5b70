import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { encodeModel, readModel, SHIPPED_MODEL } from './model-file.js';

test('reading then writing the model changes no byte', () => {
  expect(readFileSync(SHIPPED_MODEL).equals(encodeModel(readModel(SHIPPED_MODEL)))).toBe(true);
});

test('a model of a newer format is refused', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tagger-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tagger.bin'), '{"version":2,"model":{}}\n');
  expect(() => readModel(join(folder, 'tagger.bin'))).toThrow(/tagger\.bin: not a tagger model of format 1/);
});
