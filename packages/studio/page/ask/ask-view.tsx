import type { VNode } from 'preact';
import { addFiles, documents } from '../state/documents.js';
import { attempt } from '../state/notice.js';
import { route } from '../state/route.js';
import { Welcome } from './add-documents.js';
import { DocumentList } from './document-list.js';
import { DocumentReading } from './document-reading.js';
import { RelationList } from './relation-list.js';

/** The document to come back to from another view. */
let lastId: string | undefined;

export function AskView(): VNode {
  lastId = route.value.name ?? lastId;
  const current = documents.value.find(({ id }) => id === lastId) ?? documents.value[0];
  return (
    <div
      class="view"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        attempt(addFiles([...event.dataTransfer.files]));
      }}
    >
      <aside class="side" aria-label="Documents and relations">
        <DocumentList current={current?.id} />
        <RelationList />
      </aside>
      {current ? <DocumentReading summary={current} /> : <Welcome />}
    </div>
  );
}
