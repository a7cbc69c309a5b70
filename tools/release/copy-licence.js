// npm packs a licence only from the package's own folder, and follows no link.
import { copyFileSync, readdirSync } from 'node:fs';

for (const entry of readdirSync('packages', { withFileTypes: true })) {
  if (entry.isDirectory()) copyFileSync('LICENSE', `packages/${entry.name}/LICENSE`);
}
