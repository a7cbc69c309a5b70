// Bundles the page into dist/page, with the licences of the packages that end up in it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const root = import.meta.dirname;
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['page/main.tsx', 'page/index.html', 'page/icon.svg'],
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  format: 'esm',
  metafile: true,
  conditions: ['@askfacts/source'],
  // Imported by a part of core that the page does not use, and so left out.
  external: ['node:crypto'],
});

const folders = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
);
const notices = [...folders].sort().map((folder) => {
  const licence = readdirSync(join(root, folder)).find((file) => /^licen[cs]e/i.test(file));
  return `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(root, folder, licence), 'utf8')}`;
});
writeFileSync(join(root, 'dist/page/licences.txt'), notices.join('\n\n'));
