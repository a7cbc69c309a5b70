import type { VNode } from 'preact';
import type { RelationSummary } from '../../src/protocol.js';
import { counted, percent, tint } from '../parts/format.js';
import { SaveSchema } from '../parts/save-schema.js';
import { RelationThreshold } from '../parts/threshold.js';
import { factsRevision, marksRevision } from '../state/facts.js';
import { attempt } from '../state/notice.js';
import { draftNamed } from '../state/relations.js';
import { download } from '../state/server.js';
import { useCall } from '../state/use-call.js';

function Precision({ summary: { right, wrong, interval } }: { summary: RelationSummary }): VNode {
  if (!interval) return <p class="muted">No marks yet</p>;
  const [low, high] = interval;
  const estimate = right / (right + wrong);
  return (
    <p class="precision" title="The share of marked facts that are right, with its 95% interval">
      <span>
        Precision <strong>{percent(estimate)}</strong>
      </span>
      <span class="muted">
        {Math.round(low * 100)}–{percent(high)}, {counted(right + wrong, 'mark')}
      </span>
      <span class="interval" style={{ '--low': percent(low), '--high': percent(high), '--at': percent(estimate) }} />
    </p>
  );
}

interface Props {
  readonly chosen: string | undefined;
  readonly onChoose: (relation: string | undefined) => void;
}

/** Each relation's count, precision and threshold. Choosing one filters the view beside it. */
export function RelationSummaries({ chosen, onChoose }: Props): VNode {
  const summary = useCall('summary', {}, `${factsRevision.value} ${marksRevision.value}`);
  return (
    <aside class="side" aria-label="Relations">
      <section class="stack relations">
        <header class="bar">
          <h2>Relations</h2>
          {chosen !== undefined && (
            <button type="button" class="quiet" onClick={() => onChoose(undefined)}>
              Show all
            </button>
          )}
        </header>
        <ul class="stack scrolls">
          {summary?.relations.map((relation) => {
            const { name, facts } = relation;
            const draft = draftNamed(name);
            return (
              <li key={name} class="card" style={tint(name)}>
                <button
                  type="button"
                  class="summary"
                  aria-pressed={name === chosen}
                  onClick={() => onChoose(name === chosen ? undefined : name)}
                >
                  <strong class="dotted">{name}</strong>
                  <span class="count">{facts.toLocaleString('en')}</span>
                </button>
                <div class="stack form">
                  <Precision summary={relation} />
                  {draft && <RelationThreshold draft={draft} />}
                </div>
              </li>
            );
          })}
        </ul>
      </section>
      {summary !== undefined && summary.marks > 0 && (
        <button type="button" onClick={() => attempt(download('marks', {}, 'marks.jsonl'))}>
          Download {counted(summary.marks, 'mark')}
        </button>
      )}
      <SaveSchema />
    </aside>
  );
}
