import { expect, test } from 'vitest';
import { readExampleTable } from './read-slot-examples.js';

const table = {
  name: 'examples.csv',
  bytes: [Buffer.from('Subject,Object,Sentence\nN,Ada,Ada and Li made N.\nN,Li,Ada and Li made N.\nN,,N is big.\n')],
};

test('joins the objects of one sentence, and keeps a sentence with none', async () => {
  expect(await readExampleTable(table, 'made_by')).toEqual([
    { relation: 'made_by', entity: 'N', sentence: 'Ada and Li made N.', answers: ['Ada', 'Li'] },
    { relation: 'made_by', entity: 'N', sentence: 'N is big.', answers: [] },
  ]);
});

test('needs a relation from somewhere', async () => {
  await expect(readExampleTable(table)).rejects.toThrow('examples.csv:2: the example has no relation');
});
