#!/usr/bin/env node
import process from 'node:process';

let command;
try {
  command = import.meta.resolve('@askfacts/cli/bin/askfacts.js');
} catch {
  process.stderr.write('askfacts was installed from git without being built. Install it again with scripts allowed.\n');
  process.exit(1);
}
await import(command);
