import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createReader } from '@askfacts/reader';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { findChromium } from '../../../tools/find-chromium.js';
import { startStudio } from './start-studio.js';
import { factOf, manyFacts, scratchFolder } from './studio.fixture.js';

const WAIT = { timeout: 60_000 };
const eventually = (read) => expect.poll(read, WAIT);

let reader, browser;
beforeAll(async () => {
  execFileSync(process.execPath, [join(import.meta.dirname, '../build-page.js')]);
  browser = await chromium.launch({ executablePath: findChromium() });
  reader = await createReader();
});
afterAll(async () => {
  await browser?.close();
  await reader?.close();
});

/** Opens a studio in the browser. The test fails if the page throws, or asks anything of another address. */
async function open(options = {}, fragment = '') {
  const { folder, remove } = scratchFolder();
  const schemaFile = join(folder, 'schema.yaml');
  const studio = await startStudio({ reader, store: join(folder, 'store'), schemaFile, ...options });
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(WAIT.timeout);
  page.on('pageerror', (error) => faults.push(error));
  page.on('request', (request) => request.url().includes(studio.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    await studio.close();
    remove();
    expect(faults).toEqual([]);
  });
  await page.goto(`${studio.url}/${fragment}`);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const downloaded = async (name) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return readFileSync(await download.path(), 'utf8');
  };
  return { page, button, downloaded, schemaFile, url: studio.url };
}

test('from pasted text to a saved schema and marks', async () => {
  const { page, button, downloaded, schemaFile } = await open();
  const highlighted = () => page.locator('.text mark').allTextContents();
  await page.getByLabel('Text', { exact: true }).fill('Ada Voss founded Norlight Systems.');
  await button('Add the text').click();

  await page.getByLabel('Question', { exact: true }).fill('Who founded Norlight Systems?');
  await eventually(highlighted).toEqual(['Ada Voss']);
  await button('Ask of every subject: Who founded {subject}?').click();
  await eventually(() => page.getByRole('row').last().textContent()).toContain('Norlight SystemsAda Voss');
  await button('Keep as a relation').click();
  await page.getByLabel('Name').fill('founded_by');
  await page.locator('.findings .tag', { hasText: 'founded_by' }).waitFor();

  await page.getByLabel('Threshold of founded_by').fill('1');
  await eventually(highlighted).toEqual([]);
  await page.getByLabel('Threshold of founded_by').fill('0.25');
  await eventually(highlighted).toEqual(['Ada Voss']);
  await button('Save schema.yaml').click();
  await button('schema.yaml is saved').waitFor();
  expect(readFileSync(schemaFile, 'utf8')).toMatch(/founded_by:[^]*Who founded \{subject\}\?[^]*threshold: 0.25/);

  for (const key of ['f', 'ArrowDown', 'y', '2']) await page.keyboard.press(key);
  await page.getByText('Precision 100%').waitFor();
  await page.reload();
  expect(JSON.parse(await downloaded('Download 1 mark'))).toMatchObject({
    correct: true,
    object: { value: 'Ada Voss' },
  });
});

test('a new question cancels the reading of the last, and a faulty one is explained', async () => {
  const signals = [];
  const read = (queries, { signal }) => new Promise(() => signals.push(signal));
  const { page, button } = await open({ reader: { read }, documents: [{ id: 'a', text: 'Some text.' }] });
  for (const [index, question] of ['Who?', 'What?'].entries()) {
    await page.getByLabel('Question', { exact: true }).fill(question);
    await vi.waitUntil(() => signals[index], WAIT);
  }
  await eventually(() => signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  await button('Stop').click();
  await vi.waitUntil(() => signals[1].aborted, WAIT);
  await page.getByLabel('Question', { exact: true }).fill('Who founded {company}?');
  expect(await page.getByRole('alert').textContent()).toContain('placeholder {company}');
});

test('markup stays text in every view, each of which leads to the evidence', async () => {
  const [subject, relation, object] = ['<img src=x onerror=alert(1)>', '<b>"r"</b>', '=1+1'];
  const fact = factOf(subject, relation, object, 0.9, '<script>alert(1)</script>');
  const documents = [{ id: fact.document, text: fact.evidence.text }];
  const token = 'a-token-for-the-tests';
  const { page, downloaded, url } = await open({ facts: [fact], documents, token }, `#token=${token}`);
  const showsAsText = async (selector) => {
    await eventually(() => page.locator(selector).textContent()).toBe(fact.evidence.text);
    expect(await page.locator('.view, .page').locator('img, script, b').count()).toBe(0);
  };
  await showsAsText('.text');
  await page.keyboard.press('2');
  await showsAsText('.detail blockquote');
  expect(await downloaded('Download CSV')).toContain(",'=1+1,");
  await page.keyboard.press('3');
  await page.locator('.edge').press('Enter');
  await showsAsText('.detail blockquote');
  await page.locator('.node').first().press('Enter');
  await showsAsText('.page blockquote');
  await page.getByRole('link', { name: fact.document }).press('Enter');
  await eventually(() => page.locator('.text mark.selected').textContent()).toBe(object);

  expect(page.url()).not.toContain(token);
  expect((await fetch(`${url}/studio/call/open`, { method: 'POST', body: '{}' })).status).toBe(401);
  expect((await fetch(`${url}/..%2f..%2fpackage.json`)).status).toBe(404);
});

test('the table draws few of many rows, and a sample holds still while it is marked', async () => {
  const { page, button } = await open({ facts: manyFacts(5000) }, '#view=facts');
  const selected = page.locator('[aria-selected=true]');
  await page.getByText('5,000 facts').waitFor();
  await page.keyboard.press('End');
  await eventually(() => selected.textContent()).toContain('0.40');
  expect(await selected.getAttribute('aria-rowindex')).toBe('5001');
  expect(await page.getByRole('row').count()).toBeLessThan(40);

  await page.getByRole('button', { name: /^acquired/ }).click();
  await button('Check a random sample').click();
  await page.getByText('1,000 facts').waitFor();
  for (const key of 'yyny') await page.keyboard.press(key);
  await page.getByText('30–95%, 4 marks').waitFor();
  expect(
    await page.locator('.table [aria-pressed=true]').evaluateAll((all) => all.map(({ className }) => className)),
  ).toEqual(['right', 'right', 'wrong', 'right']);
});

test('opens files, and names the one that it cannot read', async () => {
  const { page } = await open();
  const file = (name, text) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
  const files = [file('broken.pdf', 'no PDF'), file('page.html', '<script>x()</script><p>Ada Voss is here.</p>')];
  await page.locator('input[type=file]').first().setInputFiles(files);
  await eventually(() => page.locator('.text').textContent()).toMatch(/^Ada Voss is here.\s*$/);
  expect(await page.getByRole('alert').textContent()).toContain('broken.pdf');
});

test('questions are collected, verified by a person or the reader, and added to the schema', async () => {
  const founders = { Norlight: 'Ada Voss', Solvik: 'Li Wen', Brightwell: 'Marta Okafor', Fjordcell: 'Jonas Berg' };
  const examples = Object.entries(founders).map(([entity, founder]) => ({
    relation: 'founded_by',
    entity,
    sentence: `${entity} was founded by ${founder}.`,
    answers: [founder],
  }));
  const { page, button, downloaded } = await open({ examples }, '#view=templates');
  await page.getByText('X was founded by Ada Voss.').waitFor();
  await page.getByLabel('Question 1').fill('Who started X?');
  await page.keyboard.press('Enter');

  await button('Answer myself').click();
  for (const turn of [1, 2, 3, 4]) {
    await page.getByText(`Sentence ${turn} of 4`).waitFor();
    const entity = /started (\w+)/.exec(await page.locator('.asked').textContent())[1];
    await page.getByLabel('Answer', { exact: true }).fill(founders[entity]);
    await button(turn <= 2 ? 'Answer' : 'Unanswerable').click();
  }
  await page.getByText('failed 2 of 4 right, token F1 0.50, answered by you').waitFor();
  await button('Let the reader answer').click();
  await page.getByText('passed 4 of 4 right').waitFor();
  await button('Add to the schema').click();
  expect(await downloaded('Download')).toContain('founded_by: Who started {subject}?');
});
