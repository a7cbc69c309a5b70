import type { VNode } from 'preact';
import { documents } from '../state/documents.js';
import { factsRevision, readAll, readingAll } from '../state/facts.js';
import { attempt } from '../state/notice.js';
import { reading } from '../state/reading.js';
import { sendDrafts } from '../state/relations.js';
import { useCall } from '../state/use-call.js';
import { counted, percent } from './format.js';

export function ReadAllButton(): VNode | null {
  const unread = useCall('unread', {}, `${factsRevision.value} ${documents.value.length}`) ?? 0;
  const running = readingAll.value;
  if (running) {
    return (
      <button type="button" onClick={running.stop}>
        <progress value={running.progress} aria-label="Reading all documents" /> {percent(running.progress)} · Stop
      </button>
    );
  }
  if (unread <= (reading.value.status === 'reading' ? 1 : 0)) return null;
  return (
    <button type="button" onClick={() => attempt(sendDrafts().then(readAll))}>
      Read {counted(unread, 'unread document')}
    </button>
  );
}
