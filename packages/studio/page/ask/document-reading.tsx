import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DocumentSummary } from '../../src/protocol.js';
import { factKey } from '../parts/fact-keys.js';
import { percent } from '../parts/format.js';
import { VirtualList } from '../parts/virtual-list.js';
import { removeDocument } from '../state/documents.js';
import { attempt } from '../state/notice.js';
import { resumeReading, stopReading, useReading, type Reading } from '../state/reading.js';
import { drafts } from '../state/relations.js';
import { route } from '../state/route.js';
import { trial } from '../state/trial.js';
import { useCall } from '../state/use-call.js';
import { DocumentText } from './document-text.js';
import { FindingRow, findingsOf, highlightsOf } from './findings.js';
import { QuestionBox } from './question-box.js';

function statusLine({ status, progress }: Reading, shown: number, hidden: number): string {
  if (status === 'reading') return `Reading… ${percent(progress)}`;
  if (status === 'stopped') return `Stopped at ${percent(progress)}.`;
  if (hidden > 0) return `${hidden.toLocaleString('en')} ${shown > 0 ? 'more ' : ''}below the threshold.`;
  if (shown > 0) return 'The whole document is read.';
  return trial.value || drafts.value.length > 0 ? 'The text gives no answer.' : 'Ask a question to find facts.';
}

/** One document: the question box, the text with its highlights, and the list of what was found. */
export function DocumentReading({ summary }: { summary: DocumentSummary }): VNode {
  const { id, title = id, added } = summary;
  const loaded = useCall('document', { id });
  const reading = useReading(id);
  const { shown, hidden } = findingsOf(reading);
  const [selectedId, setSelectedId] = useState<string>();
  useEffect(() => setSelectedId(route.value.fact), [route.value]);
  const selected = shown.findIndex((finding) => finding.id === selectedId);
  const select = (index: number): void => setSelectedId(shown[index]?.id ?? selectedId);
  const remove = (): void => {
    if (confirm(`Remove "${title}" from the studio? Its marks are kept.`)) attempt(removeDocument(id));
  };

  return (
    <>
      <main class="centre">
        <QuestionBox />
        <article class="sheet" key={id} tabIndex={0} aria-label="Document">
          <header class="bar">
            <h2>{title}</h2>
            {added && (
              <button type="button" class="quiet" onClick={remove}>
                Remove
              </button>
            )}
          </header>
          {loaded?.id === id && (
            <DocumentText
              text={loaded.text}
              highlights={shown.flatMap((finding, index) => highlightsOf(finding, index === selected))}
              selectedId={shown[selected]?.id}
              onSelect={setSelectedId}
            />
          )}
        </article>
      </main>
      <aside class="side findings" aria-label="What was found">
        <header class="bar">
          <h2>
            {trial.value ? 'Answers' : 'Facts'} <span class="count">{shown.length.toLocaleString('en')}</span>
          </h2>
          {reading.status !== 'done' && (
            <button type="button" class="quiet" onClick={reading.status === 'reading' ? stopReading : resumeReading}>
              {reading.status === 'reading' ? 'Stop' : 'Read again'}
            </button>
          )}
        </header>
        <p class="muted" role="status">
          {statusLine(reading, shown.length, hidden)}
        </p>
        <progress class={reading.status} value={reading.progress || undefined} aria-label="Reading" />
        <VirtualList
          label="Facts in this document"
          class="facts"
          count={shown.length}
          rowHeight={60}
          selected={selected}
          onSelect={select}
          onKey={(key) => !trial.value && factKey(key, shown[selected]?.fact, () => select(selected + 1))}
          renderRow={(index) => <FindingRow finding={shown[index]!} />}
        />
        {!trial.value && shown.length > 0 && (
          <footer class="muted hints">
            <kbd>f</kbd> list <kbd>↓</kbd> next <kbd>y</kbd> right <kbd>n</kbd> wrong
          </footer>
        )}
      </aside>
    </>
  );
}
