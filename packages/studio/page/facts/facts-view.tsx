import type { MarkedFact } from '@askfacts/core';
import { effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Filter, Order } from '../../src/protocol.js';
import { factKey } from '../parts/fact-keys.js';
import { Confidence, EntityLink, Evidence, MarkButtons, RelationTag } from '../parts/fact-parts.js';
import { counted } from '../parts/format.js';
import { NoFacts } from '../parts/no-facts.js';
import { SearchBox } from '../parts/search-box.js';
import { VirtualList } from '../parts/virtual-list.js';
import { factsRevision } from '../state/facts.js';
import { attempt } from '../state/notice.js';
import { accepted } from '../state/relations.js';
import { route } from '../state/route.js';
import { download } from '../state/server.js';
import { RelationSummaries } from './relation-summaries.js';
import { useRows } from './use-rows.js';

const COLUMNS = ['subject', 'relation', 'object', 'confidence', 'document'] as const;

// These outlast the view, so that a look at the evidence comes back to the same row.
const filter = signal<Filter>({ search: '' });
const order = signal<Order>({ by: 'confidence', descending: true });
const selection = signal(0);

/** Once the user has moved down the table, new facts wait: a row must not shift under the key that marks it. */
const shownRevision = signal(0);
effect(() => {
  if (selection.value === 0) shownRevision.value = factsRevision.value;
});
accepted.subscribe(() => (selection.value = 0));

function show(change: Partial<Filter>, nextOrder = order.value): void {
  filter.value = { ...filter.value, ...change };
  order.value = nextOrder;
  selection.value = 0;
}

const focusTable = (): void => document.querySelector<HTMLElement>('.facts')?.focus();

function Heading(): VNode {
  const { by, descending } = order.value;
  return (
    <>
      {COLUMNS.map((column) => (
        <div role="columnheader" aria-sort={column === by ? (descending ? 'descending' : 'ascending') : undefined}>
          <button
            type="button"
            onClick={() => show({}, { by: column, descending: column === by ? !descending : column === 'confidence' })}
          >
            {column}
          </button>
        </div>
      ))}
      <div role="columnheader">mark</div>
    </>
  );
}

function Cells({ row }: { row: MarkedFact }): VNode {
  const cells = [
    <EntityLink name={row.subject.value} inList />,
    <RelationTag name={row.relation} />,
    <EntityLink name={row.object.value} inList />,
    <Confidence value={row.confidence} />,
    <span class="muted" title={row.document}>
      {row.document}
    </span>,
    <MarkButtons row={row} inList />,
  ];
  return (
    <>
      {cells.map((cell) => (
        <div role="gridcell">{cell}</div>
      ))}
    </>
  );
}

function Toolbar({ total }: { total: number | undefined }): VNode {
  const sample = (): void => {
    show({ mark: 'unmarked' }, { by: 'random', descending: false });
    focusTable();
  };
  return (
    <div class="toolbar">
      <SearchBox label="Search the facts" value={filter.value.search} onChange={(search) => show({ search })} />
      <select
        aria-label="Marks"
        value={filter.value.mark ?? ''}
        onChange={(event) => show({ mark: (event.currentTarget.value || undefined) as Filter['mark'] })}
      >
        <option value="">Any mark</option>
        <option value="unmarked">Unmarked</option>
        <option value="right">Right</option>
        <option value="wrong">Wrong</option>
      </select>
      <button type="button" title="Unmarked facts in random order, for a fair estimate of precision" onClick={sample}>
        Check a random sample
      </button>
      <span class="muted spacer" role="status">
        {total !== undefined && counted(total, 'fact')}
      </span>
      {shownRevision.value !== factsRevision.value && (
        <button type="button" class="quiet" title="Take in any facts found since" onClick={() => show({})}>
          Refresh
        </button>
      )}
      {(['csv', 'jsonl'] as const).map((format) => (
        <button
          type="button"
          class="quiet"
          disabled={!total}
          onClick={() =>
            attempt(download('facts', { filter: filter.value, order: order.value, format }, `facts.${format}`))
          }
        >
          {format === 'csv' ? 'Download CSV' : 'JSON Lines'}
        </button>
      ))}
    </div>
  );
}

export function FactsView(): VNode {
  const rows = useRows(filter.value, order.value, shownRevision.value, selection.value);
  const count = rows.total ?? 0;
  const selected = Math.min(selection.value, count - 1);
  // A key must not mark a row that is about to be replaced.
  const row = rows.isOutdated ? undefined : rows.at(selected);
  const { search } = route.value;
  useEffect(() => {
    if (search !== undefined) show({ search, relation: undefined, mark: undefined });
    focusTable();
  }, [search]);

  return (
    <div class="view">
      <RelationSummaries chosen={filter.value.relation} onChoose={(relation) => show({ relation })} />
      <main class="centre">
        <Toolbar total={rows.isOutdated ? undefined : rows.total} />
        <VirtualList
          label="Facts"
          class="facts table"
          count={count}
          rowHeight={38}
          selected={selected}
          onSelect={(index) => (selection.value = index)}
          onKey={(key) => factKey(key, row, () => (selection.value = Math.min(selected + 1, count - 1)))}
          onRange={rows.showRange}
          heading={<Heading />}
          renderRow={(index) => {
            const shown = rows.at(index);
            return shown && <Cells row={shown} />;
          }}
        />
        {rows.total === 0 ? (
          <NoFacts filter={filter.value} />
        ) : (
          <section class="detail" aria-label="Evidence" tabIndex={0}>
            <header class="bar">
              <h2>Evidence</h2>
              <span class="muted hints">
                <kbd>y</kbd> right <kbd>n</kbd> wrong <kbd>u</kbd> unmark <kbd>Enter</kbd> show in the document
              </span>
            </header>
            {row && <Evidence row={row} />}
          </section>
        )}
      </main>
    </div>
  );
}
