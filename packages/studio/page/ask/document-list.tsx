import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog } from '../parts/dialog.js';
import { SearchBox } from '../parts/search-box.js';
import { VirtualList } from '../parts/virtual-list.js';
import { documents } from '../state/documents.js';
import { goTo } from '../state/route.js';
import { OpenFilesButton, PasteForm } from './add-documents.js';

const ROWS_IN_VIEW = 6;

export function DocumentList({ current }: { current: string | undefined }): VNode {
  const [search, setSearch] = useState('');
  const [isPasting, setPasting] = useState(false);
  const all = documents.value;
  const found = useMemo(
    () => all.filter(({ id, title = '' }) => `${id}\n${title}`.toLowerCase().includes(search.trim().toLowerCase())),
    [all, search],
  );
  return (
    <section class="stack" aria-label="Documents">
      <header class="bar">
        <h2>
          Documents <span class="count">{all.length.toLocaleString('en')}</span>
        </h2>
        <button type="button" class="quiet" onClick={() => setPasting(true)}>
          Paste
        </button>
        <OpenFilesButton label="Open" class="quiet" />
      </header>
      {(all.length > ROWS_IN_VIEW || search !== '') && (
        <SearchBox label="Find a document" value={search} onChange={setSearch} />
      )}
      {found.length > 0 && (
        <VirtualList
          label="Documents"
          class="documents"
          count={found.length}
          rowHeight={30}
          selected={found.findIndex(({ id }) => id === current)}
          onSelect={(index) => goTo({ view: 'ask', name: found[index]!.id })}
          renderRow={(index) => (
            <span role="gridcell" title={found[index]!.id}>
              {found[index]!.title ?? found[index]!.id}
            </span>
          )}
        />
      )}
      {isPasting && (
        <Dialog title="Paste a document" onClose={() => setPasting(false)}>
          <PasteForm onAdded={() => setPasting(false)} />
        </Dialog>
      )}
    </section>
  );
}
