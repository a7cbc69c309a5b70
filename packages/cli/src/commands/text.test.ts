import { expect, test } from 'vitest';
import { project } from '../built-cli.fixture.js';

test('one document is printed exactly, and several under headings', () => {
  const { askfacts } = project({ 'a.csv': 'id,text\n1,One.\n2,Two.\n' });
  expect(askfacts(['text', '-'], '<!DOCTYPE html><nav>Menu</nav><p>Some <b>text</b>.').stdout).toBe('Some text.');
  expect(askfacts(['text', 'a.csv']).stdout).toBe('==> 1 <==\nOne.\n\n==> 2 <==\nTwo.\n\n');
  expect(askfacts(['text', 'a.csv', '--id', '2']).stdout).toBe('Two.');
});
