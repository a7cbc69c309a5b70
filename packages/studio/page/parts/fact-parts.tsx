import type { MarkedFact } from '@askfacts/core';
import type { VNode } from 'preact';
import { documentIds } from '../state/documents.js';
import { mark, markOf } from '../state/facts.js';
import { linkTo, type Route } from '../state/route.js';
import { tint } from './format.js';
import { Highlighted } from './highlighted.js';
import { Icon } from './icon.js';

export function RelationTag({ name }: { name: string }): VNode {
  return (
    <span class="tag" style={tint(name)} title={name}>
      {name}
    </span>
  );
}

export function Confidence({ value }: { value: number }): VNode {
  return (
    <span class="confidence" title="Confidence" style={{ '--share': `${value * 100}%` }}>
      {value.toFixed(2)}
    </span>
  );
}

/** Inside a list, links and buttons are no tab stops: the list has keys for them. */
export function EntityLink({ name, inList }: { name: string; inList?: boolean }): VNode {
  return (
    <a class="entity" href={linkTo({ view: 'entity', name })} title={name} tabIndex={inList ? -1 : undefined}>
      {name}
    </a>
  );
}

const MARKS = [
  { value: 'right', label: 'Right', key: 'y', icon: 'check' },
  { value: 'wrong', label: 'Wrong', key: 'n', icon: 'cross' },
] as const;

export function MarkButtons({ row, inList }: { row: MarkedFact; inList?: boolean }): VNode {
  const current = markOf(row);
  return (
    <span class="marks">
      {MARKS.map(({ value, label, key, icon }) => (
        <button
          type="button"
          class={value}
          aria-label={label}
          title={`${label} (${key})`}
          aria-pressed={current === value}
          tabIndex={inList ? -1 : undefined}
          onClick={() => mark(row, current === value ? undefined : value)}
        >
          <Icon name={icon} />
        </button>
      ))}
    </span>
  );
}

/** Where a fact stands in its document, if that is open. */
export function placeOf({ document, id }: MarkedFact): Route | undefined {
  return documentIds.value.has(document) ? { view: 'ask', name: document, fact: id } : undefined;
}

export function Evidence({ row }: { row: MarkedFact }): VNode {
  const { evidence, subject, object, relation } = row;
  const place = placeOf(row);
  const source = evidence.page === undefined ? row.document : `${row.document}, page ${evidence.page}`;
  return (
    <figure class="quote" style={tint(relation)}>
      <blockquote>
        <Highlighted
          text={evidence.text}
          offset={evidence.start}
          highlights={[
            { ...subject, role: 'subject', relation },
            { ...object, role: 'object', relation },
          ]}
        />
      </blockquote>
      <figcaption class="bar">
        {place ? <a href={linkTo(place)}>{source}</a> : <span>{source}</span>}
        <Confidence value={row.confidence} />
        <MarkButtons row={row} />
      </figcaption>
    </figure>
  );
}
