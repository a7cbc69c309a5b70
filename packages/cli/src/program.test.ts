import { expect, test } from 'vitest';
import { createProgram } from './program.js';

test.each([
  [['extract', 'a.txt', '--question', 'Who?'], 'askfacts extract --help'],
  [['query', 'kb'], 'askfacts query --help'],
  [['querify', 'collect'], 'askfacts querify collect --help'],
  [['--ask', 'Who?'], 'askfacts --help'],
])('the mistake in %j points to %s', (args, help) => {
  let written = '';
  const capture = (command) => {
    command.exitOverride().configureOutput({ writeErr: (text) => (written += text) });
    command.commands.forEach(capture);
    return command;
  };
  expect(() => capture(createProgram()).parse(args, { from: 'user' })).toThrow(/^error: /);
  expect(written).toContain(`"${help}"`);
});
