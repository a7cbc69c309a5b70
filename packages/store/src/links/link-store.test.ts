import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openLinkStore } from './link-store.js';

const link = (target, text = target) => ({ target, text });

test('counts anchors through redirects, and keeps the old counts if a build fails', async () => {
  const store = await mkdtemp(join(tmpdir(), 'links-'));
  const links = await openLinkStore(store);
  const pages = [
    {
      title: 'A',
      links: [link('Ada Voss'), link('Ada Voss', 'Voss'), link('Voss'), link('A. Voss', 'Voss'), link('Loop')],
    },
    { title: 'A. Voss', redirect: 'Dr Voss', links: [link('Dr Voss')] },
    { title: 'Dr Voss', redirect: 'Ada Voss' },
    { title: 'Loop', redirect: 'Loop' },
  ];
  expect(await links.build(pages)).toEqual({ pages: 4, links: 5 });
  const targets = [
    { name: 'Ada Voss', count: 2 },
    { name: 'Voss', count: 1 },
  ];
  expect(await links.targetsOf('Voss')).toEqual(targets);
  expect(await links.anchorsOf('Ada Voss')).toEqual([
    { name: 'Voss', count: 2 },
    { name: 'Ada Voss', count: 1 },
  ]);
  expect(await links.targetsOf('Vos')).toEqual([]);

  const broken = function* () {
    yield* pages;
    throw new Error('cut short');
  };
  await expect(links.build(broken())).rejects.toThrow('cut short');
  expect(await links.targetsOf('Voss')).toEqual(targets);
  await links.build(pages);
  expect(await links.targetsOf('Voss')).toEqual(targets);
  await links.close();
  await rm(store, { recursive: true });
});
