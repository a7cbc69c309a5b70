import { inBatches, type LinkCount, type LinkStatistics } from '@askfacts/core';
import { openDatabase } from '../open-database.js';

const PART = { name: 'links', version: 1, missingHint: 'Build it with "askfacts index --wikipedia DUMP".' };
const BATCH_LINKS = 200_000;
const MAX_REDIRECTS = 5;
/** Between the parts of a key; the character after it ends a range. */
const [GAP, PAST_GAP] = ['\0', '\x01'];

/** Titles are compared as they are, so they must be in MediaWiki's own form, as `@askfacts/dumps` gives them. */
export interface LinkedPage {
  readonly title: string;
  /** The title that this page leads on to. */
  readonly redirect?: string;
  readonly links?: readonly { readonly target: string; readonly text: string }[];
}

export interface LinkStore extends LinkStatistics {
  /** Counts the links of a whole dump. The counts take the place of the earlier ones once they are complete. */
  build(pages: Iterable<LinkedPage> | AsyncIterable<LinkedPage>): Promise<{ pages: number; links: number }>;
  close(): Promise<void>;
}

function spaced(text: string): string {
  return text.replace(/[\s\0]+/g, ' ').trim();
}

/** Opens the store's anchor text statistics (Roth et al., section 2.2). */
export async function openLinkStore(store: string, { create = true } = {}): Promise<LinkStore> {
  const database = await openDatabase(store, { ...PART, create });
  // A build writes to the side that is not in use, so one that fails leaves the old counts.
  let side = Number((await database.get('side')) ?? 0);
  const keyOf = (...parts: (string | number)[]): string => parts.join(GAP);
  const within = (...parts: (string | number)[]): { gt: string; lt: string } => ({
    gt: keyOf(...parts) + GAP,
    lt: keyOf(...parts) + PAST_GAP,
  });
  const write = (entries: Iterable<[string, unknown]>): Promise<void> => {
    const batch = database.batch();
    for (const [key, value] of entries) batch.put(key, value);
    return batch.write();
  };

  async function totals(table: 'anchor' | 'target', name: string): Promise<LinkCount[]> {
    const counts = new Map<string, number>();
    for (const [key, count] of await database.iterator(within(side, table, name)).all()) {
      const other = key.split(GAP)[3]!;
      counts.set(other, (counts.get(other) ?? 0) + Number(count));
    }
    return Array.from(counts, ([other, count]) => ({ name: other, count })).sort((a, b) => b.count - a.count);
  }

  /** Each batch has keys of its own, so that nothing is read back in order to add to it. */
  async function gather(pages: Parameters<LinkStore['build']>[0], into: number): ReturnType<LinkStore['build']> {
    const summary = { pages: 0, links: 0 };
    for await (const batch of inBatches(pages, BATCH_LINKS, ({ links = [] }) => links.length + 1)) {
      const entries = new Map<string, string | number>();
      for (const { title, redirect, links = [] } of batch) {
        if (redirect) entries.set(keyOf(into, 'redirect', spaced(title)), spaced(redirect));
        for (const link of redirect ? [] : links) {
          const [target, anchor] = [spaced(link.target), spaced(link.text)];
          if (target === '' || anchor === '') continue;
          const key = keyOf(into, 'raw', target, anchor, summary.pages);
          entries.set(key, Number(entries.get(key) ?? 0) + 1);
          summary.links++;
        }
      }
      await write(entries);
      summary.pages += batch.length;
    }
    return summary;
  }

  async function followRedirects(into: number): Promise<void> {
    const raw = database.iterator(within(into, 'raw'));
    let serial = 0;
    for (let batch = await raw.nextv(10_000); batch.length > 0; batch = await raw.nextv(10_000)) {
      const links = batch.map(([key, count]) => ({ target: key.split(GAP)[2]!, anchor: key.split(GAP)[3]!, count }));
      for (let moving = links, hops = 0; moving.length > 0 && hops < MAX_REDIRECTS; hops++) {
        const next = await database.getMany(moving.map(({ target }) => keyOf(into, 'redirect', target)));
        moving = moving.filter((link, index) => next[index] !== undefined && (link.target = String(next[index])));
      }
      await write(
        links.flatMap(({ target, anchor, count }): [string, unknown][] => [
          [keyOf(into, 'anchor', anchor, target, ++serial), count],
          [keyOf(into, 'target', target, anchor, serial), count],
        ]),
      );
    }
    await raw.close();
  }

  return {
    targetsOf: (anchor) => totals('anchor', spaced(anchor)),
    anchorsOf: (target) => totals('target', spaced(target)),
    async build(pages) {
      const next = 1 - side;
      await database.clear(within(next));
      const summary = await gather(pages, next);
      await followRedirects(next);
      await database.put('side', (side = next));
      for (const range of [within(1 - next), within(next, 'raw'), within(next, 'redirect')])
        await database.clear(range);
      return summary;
    },
    close: () => database.close(),
  };
}
