import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parsePaths } from '../clustering/paths.js';
import { argumentFeatures } from '../features/argument-features.js';
import { createFeaturizer } from '../features/create-featurizer.js';
import { pairVector } from '../features/pair-vector.js';
import { deserializeModel, serializeModel } from './model-file.js';
import { createScorer } from './relation-model.js';
import { trainRelations } from './train-relations.js';

const [first, last] = [
  { from: 0, to: 1 },
  { from: 2, to: 3 },
];
const instance = (text, more) => ({ tokens: text.split(' '), subject: first, object: last, ...more });
const pairs = (make, labels) => Array.from({ length: 40 }, (_, n) => ({ instances: [make(`A${n}`, `B${n}`)], labels }));
const examples = [
  ...pairs((a, b) => instance(`${a} founded ${b}`), { founded: true, left: false }),
  ...pairs((a, b) => instance(`${a} left ${b}`), { founded: false, left: true }),
  ...pairs((a, b) => instance(`${a} founded ${b}`, { subject: last, object: first }), { founded: false, left: false }),
];
const clusters = parsePaths('000\tfounded\n000\tstarted\n110\tleft\n110\tquit');
const verdicts = (model, test) =>
  createScorer(model)
    .score(test, ['founded', 'left', 'unknown'])
    .map((score) => score > 0.5);

test.each(['svm', 'regression'])('%s learns wording and direction', async (learner) => {
  const model = await trainRelations(examples, { learner });
  expect(verdicts(model, instance('Ada founded Norlight'))).toEqual([true, false, false]);
  expect(verdicts(model, instance('Ada left Norlight'))).toEqual([false, true, false]);
  expect(verdicts(model, instance('Ada founded Norlight', { subject: last, object: first }))).toEqual([
    false,
    false,
    false,
  ]);
});

test('clusters carry a relation over to words never seen, and a saved model scores the same', async () => {
  const model = await trainRelations(examples, { clusters });
  expect(verdicts(model, instance('Ada started Norlight'))).toEqual([true, false, false]);
  expect(verdicts(model, instance('Ada quit Norlight'))).toEqual([false, true, false]);
  const bytes = serializeModel(model);
  const score = (some) => createScorer(some).score(instance('Ada quit Norlight'), ['founded', 'left']);
  expect(score(deserializeModel(bytes))).toEqual(score(model));
  expect(() => deserializeModel(bytes.subarray(0, 99), 'm.svm')).toThrow('m.svm: this is not an SVM model');
  const newer = Buffer.from(gunzipSync(bytes).toString('latin1').replace('"version":1', '"version":2'), 'latin1');
  expect(() => deserializeModel(gzipSync(newer))).toThrow('has format 2');
});

test('chooses the cost on development data', async () => {
  const { classifiers } = await trainRelations(examples, {
    learner: 'regression',
    costs: [1e-9, 20],
    development: examples,
  });
  expect(classifiers.get('founded')).toMatchObject({ cost: 20, developmentF1: 1, positives: 40, negatives: 80 });
});

test('learns from the PMI alone', async () => {
  const byPmi = [8, 0].flatMap((pmi) => pairs((a, b) => instance(`${a} and ${b}`, { pmi }), { founded: pmi > 0 }));
  const model = await trainRelations(byPmi, { costs: [20] });
  expect(model.usesPmi).toBe(true);
  expect([9, 0].map((pmi) => verdicts(model, instance('X and Y', { pmi }))[0])).toEqual([true, false]);
});

test('averages the sentences of a pair', () => {
  const [one, two] = [instance('A founded B'), instance('A left B')];
  const sum = (instances) => pairVector(instances, createFeaturizer()).values.reduce((a, b) => a + b);
  expect(sum([one, two, two])).toBeCloseTo((sum([one]) + 2 * sum([two])) / 3, 3);
});

test('models the arguments', () => {
  expect(Object.fromEntries(argumentFeatures(['Bank', 'of', 'Norway'], ['B.N.']))).toMatchObject({
    'object is acronym': 1,
    'subject is acronym': 0,
    'object capitals': 1,
    'prefix overlap': 0.25,
    'subject ends rway': 0.25,
  });
  expect(Object.fromEntries(argumentFeatures(['Al', 'Voss'], ['Bo', 'Voss']))).toMatchObject({
    'token jaccard': 1 / 3,
    'bigram jaccard': 4 / 8,
    'suffix overlap': 5 / 7,
  });
});
