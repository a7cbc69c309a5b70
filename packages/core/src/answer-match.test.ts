import { expect, test } from 'vitest';
import { answerOverlap, matchesAnswers } from './answer-match.js';

test.each([
  ['the United States and Canada', ['Canada', 'United States'], true],
  [['Canada', 'United States'], ['United States', 'Canada'], true],
  ['U.S. - Navy', ['us navy'], true],
  ['Saint-Denis', ['Saint Denis'], false],
  ['American businessman', ['businessman'], false],
  ['Canada', ['Canada', 'United States'], false],
  ['the', ['a'], false],
  [[], [], false],
])('%j against %j', (predicted, gold, right) => expect(matchesAnswers(predicted, gold)).toBe(right));

test.each([
  ['American businessman', 'businessman', 2 / 3],
  ['New York City', 'York Minster', 2 / 5],
  ['Paris', 'Rome', 0],
  ['', '', 0],
])('%j overlaps %j by %d', (predicted, gold, overlap) => expect(answerOverlap(predicted, gold)).toBeCloseTo(overlap));
