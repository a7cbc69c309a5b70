import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openEncoder } from './encoder.js';
import { GRAPH_FILE, LAYOUT_FILE } from './model/model-files.js';
import { prepareModel } from './model/prepare-model.js';
import { FIXTURES, temporaryFolder } from './tiny-models.fixture.js';
import { openTokenizer } from './tokenizer.js';
import { windowsOf } from './windows.js';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const golden = readJson(FIXTURES, 'golden.json');

test.each([
  ['tiny-bert', 'fp32', 0.001],
  ['tiny-bert', 'int8', 0.05],
  ['tiny-distilbert', 'fp32', 0.001],
  ['deepset/tinyroberta-squad2', 'fp32', 0.001],
  ['deepset/tinyroberta-squad2', 'int8', 1],
])(
  '%s in %s gives the tokens of the transformers library, and its logits within %d',
  async (name, precision, tolerance) => {
    const { question, context, ids, logits } = golden[name];
    const source = name.includes('/') ? {} : { model: join(FIXTURES, name), cacheDirectory: temporaryFolder() };
    const folder = await prepareModel({ ...source, precision });
    const tokenizer = await openTokenizer(folder);
    const [[questionIds], [tokenized]] = [await tokenizer.questions([question]), await tokenizer.contexts([context])];
    const [{ sequence }] = windowsOf(questionIds, tokenized, readJson(folder, LAYOUT_FILE));
    expect([...sequence.ids]).toEqual(ids);

    const encoder = await openEncoder(join(folder, GRAPH_FILE), 1);
    const [actual] = await encoder.run([sequence]);
    await encoder.close();
    expect(Math.max(...logits.map((logit, at) => Math.abs(logit - actual[at])))).toBeLessThan(tolerance);
  },
);
