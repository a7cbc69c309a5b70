import { computed, signal } from '@preact/signals';
import { LIMITS } from '../../src/limits.js';
import type { DocumentSummary } from '../../src/protocol.js';
import { factsChanged } from './facts.js';
import { notice } from './notice.js';
import { goTo } from './route.js';
import { call, upload } from './server.js';

export const documents = signal<readonly DocumentSummary[]>([]);
export const documentIds = computed(() => new Set(documents.value.map(({ id }) => id)));

function show(added: readonly DocumentSummary[]): void {
  documents.value = [...documents.value, ...added.filter(({ id }) => !documentIds.value.has(id))];
  if (added[0]) goTo({ view: 'ask', name: added[0].id });
}

export async function addText(title: string, text: string): Promise<void> {
  show(await call('addText', { title, text }));
}

/** Opens every file that it can, and names those that it cannot. */
export async function addFiles(files: readonly File[]): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    if (file.size > LIMITS.uploadBytes)
      faults.push(`${file.name}: a file may have at most ${LIMITS.uploadBytes / 1e6} MB.`);
    else await upload(file).then(show, (error: Error) => faults.push(error.message));
  }
  if (faults.length > 0) notice.value = faults.join('\n');
}

export async function removeDocument(id: string): Promise<void> {
  await call('removeDocument', { id });
  documents.value = documents.value.filter((document) => document.id !== id);
  factsChanged();
}
