import { join } from 'node:path';
import type { Reader } from '@askfacts/core';
import { startStudio } from '@askfacts/studio';
import { chromium } from 'playwright-core';
import { manyFacts, scratchFolder } from '../../packages/studio/src/studio.fixture.js';
import { findChromium } from '../find-chromium.js';
import type { Benchmark } from './benchmark.js';

/** Nothing here asks a question, so no model is loaded. */
const NO_READER: Reader = { read: () => Promise.reject(new Error('Unexpected question.')), close: async () => {} };

/** Times the page in Chromium over many made-up facts, from each action until its result is on screen. */
export const run: Benchmark = async ({ limit = 100_000 }) => {
  const { folder, remove } = scratchFolder();
  const studio = await startStudio({
    reader: NO_READER,
    store: join(folder, 'store'),
    schemaFile: join(folder, 'schema.yaml'),
    facts: manyFacts(limit),
  });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const pageSeconds = async (): Promise<number> =>
      (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
    const row = '[aria-selected=true]';
    const steps: [name: string, act: () => Promise<unknown>, result: string][] = [
      ['open the table', () => page.goto(`${studio.url}/#view=facts`), `${row} .entity`],
      ['go to the last row', () => page.keyboard.press('End'), `${row}[aria-rowindex="${limit + 1}"] .entity`],
      ['mark a fact', () => page.keyboard.press('y'), '.precision'],
      [
        'sort by subject',
        () => page.click('[role=columnheader] button'),
        `${row} [role=gridcell]:first-child [title="Firm 0"]`,
      ],
      ['search', () => page.fill('.search input', 'news/777.txt'), `${row} [title="news/777.txt"]`],
      ['draw the graph', () => page.getByRole('link', { name: 'Graph' }).click(), '.node'],
      ['open the largest entity', () => page.locator('.node[aria-label="Firm 0"]').press('Enter'), '.page .quote'],
    ];
    console.log(
      `${limit.toLocaleString('en')} facts. Milliseconds of CPU time in the server's process and on the page's main thread:`,
    );
    for (const [name, act, result] of steps) {
      const [pageBefore, usage] = [await pageSeconds(), process.cpuUsage()];
      await act();
      await page.locator(result).first().waitFor();
      const { user, system } = process.cpuUsage(usage);
      const inPage = Math.round(1000 * ((await pageSeconds()) - pageBefore));
      console.log(`${name}: server ${Math.round((user + system) / 1000)}, page ${inPage}`);
    }
  } finally {
    await browser.close();
    await studio.close();
    remove();
  }
};
