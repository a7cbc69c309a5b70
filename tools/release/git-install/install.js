// The `postinstall` of an install from git. npm takes only the workspace's root from a repository, so `prepare` has
// packed the command line into this folder. Installing it from here lets us turn its dependencies' scripts off.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import process from 'node:process';

const here = import.meta.dirname;
const tarballs = readdirSync(here).filter((file) => file.endsWith('.tgz'));

// A checkout has none: there the workspace's own links serve.
if (tarballs.length > 0) {
  execFileSync('npm', ['install', '--ignore-scripts', '--no-save', '--prefix', here, ...tarballs], {
    cwd: here,
    stdio: ['ignore', process.stderr, process.stderr],
  });
}
