// Builds, then packs the command line and those of our packages that it needs.
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { run } from './run.js';
import { installedWith, readPackages, ROOT } from './workspace.js';

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error('Usage: npm run release:pack -- DIR');
  process.exit(1);
}

const destination = resolve(folder);
const packages = readPackages();
const needed = installedWith('@askfacts/cli', packages);
const workspaces = packages.filter(({ name }) => needed.has(name)).map(({ name }) => `--workspace=${name}`);

mkdirSync(destination, { recursive: true });
run(ROOT, 'npm', 'run', 'build');
process.stdout.write(run(ROOT, 'npm', 'pack', `--pack-destination=${destination}`, ...workspaces).stdout);
