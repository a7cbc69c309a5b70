import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

/** A package's manifest, and where it lies. */
export interface Package {
  folder: string;
  name: string;
  version: string;
  files: string[];
  publishConfig?: { access?: string };
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readPackages(root: string = ROOT): Package[] {
  return readdirSync(join(root, 'packages'))
    .map((name) => join(root, 'packages', name))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder }));
}

/** The names that installing `name` brings in, itself included. Only our own packages are followed further. */
export function installedWith(name: string, packages: readonly Package[]): Set<string> {
  const names = new Set([name]);
  for (const next of names) {
    const { dependencies, peerDependencies } = packages.find((other) => other.name === next) ?? {};
    for (const dependency of Object.keys({ ...dependencies, ...peerDependencies })) names.add(dependency);
  }
  return names;
}
