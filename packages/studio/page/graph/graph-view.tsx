import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Filter } from '../../src/protocol.js';
import { RelationSummaries } from '../facts/relation-summaries.js';
import { counted, tint } from '../parts/format.js';
import { NoFacts } from '../parts/no-facts.js';
import { SearchBox } from '../parts/search-box.js';
import { factsRevision } from '../state/facts.js';
import { linkTo, route } from '../state/route.js';
import { useCall } from '../state/use-call.js';
import { layOut, type GraphEdge, type GraphNode } from './lay-out.js';
import { StatementCard } from './statement-card.js';

const LABEL_LENGTH = 24;
/** With more edges, only their colours name the relations, until one is pointed at. */
const LABELLED_EDGES = 25;
const filter = signal<Filter>({ search: '' });

const shortened = (label: string): string =>
  label.length > LABEL_LENGTH ? `${label.slice(0, LABEL_LENGTH - 1)}…` : label;

function Edge({ edge, isSelected, onSelect }: { edge: GraphEdge; isSelected: boolean; onSelect: () => void }): VNode {
  const { statement, path, middle, angle } = edge;
  const upright = Math.abs(angle) > 90 ? angle + 180 : angle;
  return (
    <g
      class="edge"
      style={tint(statement.relation)}
      role="button"
      tabindex={0}
      aria-label={`${statement.subject.name} ${statement.relation} ${statement.object.name}`}
      aria-pressed={isSelected}
      onClick={onSelect}
      onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && onSelect()}
    >
      <path class="reach" d={path} />
      <path d={path} marker-end="url(#arrow)" />
      <text transform={`translate(${middle.x} ${middle.y}) rotate(${upright})`} dy={-5}>
        {shortened(statement.relation)}
      </text>
    </g>
  );
}

function Node({ node: { name, type, x, y, radius, pullDown } }: { node: GraphNode }): VNode {
  return (
    <a class="node" href={linkTo({ view: 'entity', name })} aria-label={name}>
      <title>{`${name} (${type})`}</title>
      <circle cx={x} cy={y} r={radius} />
      <text x={x} y={pullDown > 40 ? y - radius - 6 : y + radius + 15}>
        {shortened(name)}
      </text>
    </a>
  );
}

export function GraphView(): VNode {
  const centre = route.value.name;
  const graph = useCall('graph', { filter: filter.value, centre }, factsRevision.value);
  const statements = graph?.statements ?? [];
  const { nodes, edges, viewBox } = useMemo(() => layOut(statements), [graph]);
  const [selectedId, setSelectedId] = useState<string>();
  const selected = statements.find(({ id }) => id === selectedId);
  const narrow = (change: Partial<Filter>): unknown => (filter.value = { ...filter.value, ...change });

  return (
    <div class="view">
      <RelationSummaries chosen={filter.value.relation} onChoose={(relation) => narrow({ relation })} />
      <main class="centre">
        <div class="toolbar">
          <SearchBox label="Search the facts" value={filter.value.search} onChange={(search) => narrow({ search })} />
          {centre !== undefined && (
            <span>
              Around <strong>{centre}</strong> · <a href={linkTo({ view: 'graph' })}>Show everything</a>
            </span>
          )}
          <span class="muted spacer" role="status">
            {graph && graph.total > statements.length && `The best connected ${statements.length} of `}
            {graph && counted(graph.total, 'merged fact')}
          </span>
        </div>
        {graph?.total === 0 ? (
          <NoFacts filter={filter.value} />
        ) : (
          <>
            <svg
              class={`graph ${edges.length > LABELLED_EDGES ? 'dense' : ''}`}
              viewBox={viewBox}
              role="group"
              aria-label="Graph"
            >
              <marker
                id="arrow"
                viewBox="0 0 8 8"
                refX={7}
                refY={4}
                markerWidth={9}
                markerHeight={9}
                markerUnits="userSpaceOnUse"
                orient="auto"
              >
                <path d="M0 .5L8 4L0 7.5z" />
              </marker>
              {edges.map((edge) => (
                <Edge
                  key={edge.statement.id}
                  edge={edge}
                  isSelected={edge.statement === selected}
                  onSelect={() => setSelectedId(edge.statement.id)}
                />
              ))}
              {nodes.map((node) => (
                <Node key={node.id} node={node} />
              ))}
            </svg>
            <section class="detail" aria-label="Evidence" tabIndex={0}>
              {selected ? (
                <StatementCard statement={selected} />
              ) : (
                <p class="empty muted">Choose an arrow for its evidence, or a name for its page.</p>
              )}
            </section>
          </>
        )}
      </main>
    </div>
  );
}
