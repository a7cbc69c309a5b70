import type { MarkedFact } from '@askfacts/core';
import { useEffect, useState } from 'preact/hooks';
import type { Filter, Order } from '../../src/protocol.js';
import { attempt } from '../state/notice.js';
import { call } from '../state/server.js';

const PAGE = 100;

export interface Rows {
  /** Undefined until the first answer. */
  readonly total: number | undefined;
  /** The rows are still those of an earlier filter or order. */
  readonly isOutdated: boolean;
  readonly at: (index: number) => MarkedFact | undefined;
  readonly showRange: (first: number, end: number) => void;
}

/** The server sorts and filters. The page holds only the rows near those in view, and the selected one. */
export function useRows(filter: Filter, order: Order, revision: number, selected: number): Rows {
  const view = JSON.stringify([filter, order]);
  const key = `${view} ${revision}`;
  const [range, setRange] = useState([0, 0]);
  const [loaded, setLoaded] = useState({
    key: '',
    total: undefined as number | undefined,
    pages: new Map<number, MarkedFact[]>(),
  });
  const near = [selected, ...range.flatMap((edge) => [edge - PAGE / 2, edge, edge + PAGE / 2])];
  const wanted = [...new Set(near.map((index) => Math.max(0, Math.floor(index / PAGE))))].sort((a, b) => a - b);

  useEffect(() => {
    const stale = new AbortController();
    const load = async (): Promise<void> => {
      const pages = new Map<number, MarkedFact[]>();
      let { total } = loaded;
      for (const page of wanted) {
        let rows = loaded.key === key ? loaded.pages.get(page) : undefined;
        if (!rows) {
          const request = { filter, order, revision, offset: page * PAGE, limit: PAGE };
          ({ rows, total } = await call('facts', request, stale.signal));
        }
        pages.set(page, rows);
      }
      setLoaded({ key, total, pages });
    };
    attempt(load());
    return () => stale.abort();
  }, [key, wanted.join()]);

  return {
    total: loaded.total,
    isOutdated: !loaded.key.startsWith(view),
    at: (index) => loaded.pages.get(Math.floor(index / PAGE))?.[index % PAGE],
    showRange: (first, end) => setRange([first, end]),
  };
}
