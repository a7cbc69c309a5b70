import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Benchmark } from './benchmark.js';

const SUFFIX = '.bench.ts';
const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { data: { type: 'string' }, python: { type: 'string', default: 'python3' }, limit: { type: 'string' } },
});

if (values.data === undefined || positionals.some((name) => !available.includes(name))) {
  console.error(
    `Usage: npm run bench -- [name...] --data DIR [--python PATH] [--limit N]\nNames (default: all): ${available.join(', ')}`,
  );
  process.exit(1);
}

for (const name of positionals.length > 0 ? positionals : available) {
  console.log(`\n== ${name}`);
  const { run } = (await import(`./${name}${SUFFIX}`)) as { run: Benchmark };
  await run({
    data: values.data,
    python: values.python,
    limit: values.limit === undefined ? undefined : Number(values.limit),
  });
}
