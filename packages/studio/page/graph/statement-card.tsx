import type { VNode } from 'preact';
import type { Statement } from '../../src/protocol.js';
import { Confidence, EntityLink, Evidence, RelationTag } from '../parts/fact-parts.js';
import { counted } from '../parts/format.js';
import { linkTo } from '../state/route.js';

/** A merged fact and its evidence. */
export function StatementCard({ statement }: { statement: Statement }): VNode {
  const { subject, relation, object, confidence, conflicts, evidence, mentions } = statement;
  return (
    <div class="stack">
      <div class="triple">
        <EntityLink name={subject.name} />
        <RelationTag name={relation} />
        <EntityLink name={object.name} />
        {conflicts.length > 0 && (
          <span class="tag conflict" title="This relation allows one value, and the subject has several">
            conflicts with {conflicts.join(', ')}
          </span>
        )}
        <span class="spacer" />
        {mentions > 1 && (
          <>
            <span class="muted">{counted(mentions, 'mention')}</span>
            <Confidence value={confidence} />
          </>
        )}
      </div>
      {evidence.map((row) => (
        <Evidence key={row.id} row={row} />
      ))}
      {mentions > evidence.length && (
        <a href={linkTo({ view: 'facts', search: `${subject.name} ${relation} ${object.name}` })}>
          See the others in the table
        </a>
      )}
    </div>
  );
}
