import { expect, test } from 'vitest';
import { isUnresolved, nameKey } from './name-key.js';

test.each([
  ['Norlight, Inc.', 'NORLIGHT', true],
  ['Norlight Incorporated', 'the Norlight Corp', true],
  ['U.S.', 'US', true],
  ['Müller & Söhne', 'Muller and Sohne', true],
  ['Ada M. Voss', 'Ada Voss', true],
  ['Jean-Luc O’Hara', "Jean Luc O'Hara", true],
  ['C++', 'C', false],
  ['.NET', 'net', false],
  ['v1.5', 'v15', false],
  ['-5', '5', false],
  ['Hepatitis B virus', 'Hepatitis virus', false],
  ['Ada Voss Jr.', 'Ada Voss', false],
  ['https://a.example/X', 'https://a.example/x', false],
])('%s and %s', (a, b, same) => expect(nameKey(a).key === nameKey(b).key).toBe(same));

test.each([
  ['He', true],
  ['I', true],
  ['The company', true],
  ['the drug', true],
  ['IT', false],
  ['The Hague', false],
  ['ibuprofen', false],
])('%s is unresolved or not', (value, expected) => expect(isUnresolved(value)).toBe(expected));
