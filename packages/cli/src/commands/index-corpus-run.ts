import { AskfactsError, type Document } from '@askfacts/core';
import { dumpKind, readWikipediaDump } from '@askfacts/dumps';
import { type AddSummary, type LinkedPage, openCorpusIndex, openLinkStore } from '@askfacts/store';
import { counted, statusLine } from '../progress.js';
import { documentSources } from './dataset-sources.js';
import type { IndexFlags } from './index-corpus.js';

function describe({ added, replaced, unchanged }: AddSummary): string {
  return `${counted(added, 'document')} added, ${replaced} replaced, ${unchanged} unchanged`;
}

async function indexDocuments(documents: AsyncIterable<Document>, { store, replace }: IndexFlags): Promise<void> {
  const index = await openCorpusIndex(store);
  const status = statusLine(describe);
  try {
    const summary = await index.add(documents, { replace, onProgress: status.update }).finally(status.clear);
    console.error(`${describe(summary)}. The index holds ${counted(await index.count([]), 'document')}.`);
  } finally {
    await index.close();
  }
}

async function countLinks(dumps: readonly string[], store: string): Promise<void> {
  for (const file of dumps) {
    if ((await dumpKind(file)) === 'wikipedia') continue;
    throw new AskfactsError('INVALID_INPUT', 'this is not a Wikipedia XML dump, such as pages-articles.xml.bz2.', {
      file,
    });
  }
  const status = statusLine((pages: number) => `Links of ${counted(pages, 'page')}`);
  async function* pages(): AsyncGenerator<LinkedPage> {
    let count = 0;
    for (const dump of dumps) {
      for await (const page of readWikipediaDump(dump, { onBreak: (error) => console.error(error.message) })) {
        status.update(++count);
        yield 'links' in page ? { title: page.title, links: page.links } : { title: page.title, redirect: page.target };
      }
    }
  }
  const links = await openLinkStore(store);
  try {
    const summary = await links.build(pages()).finally(status.clear);
    console.error(`Counted ${counted(summary.links, 'link')} on ${counted(summary.pages, 'page')}.`);
  } finally {
    await links.close();
  }
}

export async function runIndex(inputs: string[], flags: IndexFlags): Promise<void> {
  if (inputs.length === 0 && !flags.wikipedia) {
    throw new AskfactsError(
      'INVALID_OPTION',
      'Name the documents to index, or a --wikipedia dump to learn aliases from.',
    );
  }
  const read = await documentSources({ ...flags, documents: inputs });
  if (flags.wikipedia) await countLinks(flags.wikipedia, flags.store);
  if (inputs.length > 0)
    await indexDocuments(
      read(async () => true),
      flags,
    );
}
