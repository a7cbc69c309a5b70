import { AskfactsError } from '@askfacts/core';
import { createProgram } from './program.js';

// A reader that has seen enough, such as `head`, closes the pipe: that is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await createProgram().parseAsync();
} catch (error) {
  const isSystemError = error instanceof Error && 'syscall' in error;
  if (!(error instanceof AskfactsError || isSystemError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
