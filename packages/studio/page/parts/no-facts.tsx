import type { VNode } from 'preact';
import type { Filter } from '../../src/protocol.js';
import { linkTo } from '../state/route.js';

export function NoFacts({ filter: { search, relation, mark } }: { filter: Filter }): VNode {
  return (
    <p class="empty muted">
      {search || relation || mark ? (
        'No fact passes the filter.'
      ) : (
        <span>
          No facts yet. <a href={linkTo({ view: 'ask' })}>Ask a question</a> of a document and keep it as a relation.
        </span>
      )}
    </p>
  );
}
