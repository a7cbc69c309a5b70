// Runs publint and arethetypeswrong over the tarballs given. The release check copies it to where it installs them.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import process from 'node:process';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';

// The packages are ESM only, so how CommonJS and Node 10 resolve them is left aside.
const RESOLUTIONS = ['node16-esm', 'bundler'];

async function typeProblems(bytes) {
  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  if (!analysis.types) return ['no types'];
  return RESOLUTIONS.flatMap((resolutionKind) => filterProblems(analysis, { resolutionKind })).map((problem) =>
    JSON.stringify(problem),
  );
}

for (const tarball of process.argv.slice(2)) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, strict: true, level: 'warning' });
  const problems = messages.map((message) => formatMessage(message, pkg));
  if (pkg.exports) problems.push(...(await typeProblems(bytes)));
  for (const problem of problems) process.stderr.write(`${basename(tarball)}: ${problem}\n`);
  if (problems.length > 0) process.exitCode = 1;
}
