import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from './open-database.js';
import { temporaryFolder } from './temporary-folder.fixture.js';

test('parts open side by side, each once, and a newer one is refused', async () => {
  const store = join(temporaryFolder(), 'new/kb');
  const parts = await Promise.all(['a', 'b'].map((name) => openDatabase(store, { name, version: 2 })));
  await expect(openDatabase(store, { name: 'a', version: 2 })).rejects.toThrow(/is in use/);
  await Promise.all(parts.map((part) => part.close()));
  await expect(openDatabase(store, { name: 'a', version: 1 })).rejects.toThrow(/It is newer/);
  await expect(openDatabase(store, { name: 'c', version: 1, create: false })).rejects.toThrow(/has no "c" part/);
});

test('what is not a store is left alone', async () => {
  const folder = temporaryFolder();
  await expect(openDatabase(folder, { name: 'a', version: 1, create: false })).rejects.toThrow(/no store here/);
  writeFileSync(join(folder, 'notes.txt'), '');
  await expect(openDatabase(folder, { name: 'a', version: 1 })).rejects.toThrow(/not a store/);
  await expect(openDatabase(join(folder, 'notes.txt'), { name: 'a', version: 1 })).rejects.toThrow(/is a file/);
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
