import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { evaluateFacts } from './evaluate-facts.js';
import { renderReport } from './render-report.js';
import { fact } from './runs.fixture.js';

const page = async (...given) => parseHTML(await renderReport(...given)).document;
const texts = (document, selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);

test("draws three plots, marks the arguments, and keeps users' text as text", async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const known = [{ subject: markup, relation: markup, object: markup }];
  const document = await page(evaluateFacts(known, [fact('Norlight', markup, markup, 0.8, markup)]), { title: markup });
  expect(document.querySelectorAll('figure svg')).toHaveLength(3);
  expect(texts(document, 'mark')).toEqual(['Norlight', markup]);
  expect(document.querySelectorAll('img, script, link, [src], [href]')).toHaveLength(0);
});

test('says how many mistakes it does not show', async () => {
  const found = ['A', 'B', 'C'].map((name) => fact(name, 'ceo', 'Ada'));
  const document = await page(evaluateFacts([], found), { mistakesPerKind: 2 });
  expect(texts(document, 'summary')).toEqual([expect.stringContaining('the first 2 of 3')]);
  expect(texts(document, 'article')).toHaveLength(2);
});

test('an empty run has a page', async () => {
  expect(await renderReport(evaluateFacts([], []))).not.toMatch(/NaN|undefined/);
});
