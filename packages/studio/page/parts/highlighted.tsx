import type { Span } from '@askfacts/core';
import type { ComponentChildren, VNode } from 'preact';
import { tint } from './format.js';

export interface Highlight extends Pick<Span, 'start' | 'end'> {
  readonly role: 'object' | 'subject' | 'evidence';
  readonly relation?: string;
  /** Names the fact or answer that a click selects. */
  readonly id?: string;
  readonly selected?: boolean;
}

interface Props {
  readonly text: string;
  /** Where `text` starts in the document to which the highlights refer. */
  readonly offset?: number;
  readonly highlights: readonly Highlight[];
}

function piece(text: string, covering: readonly Highlight[]): ComponentChildren {
  const inRole = (role: Highlight['role']): Highlight | undefined => {
    const candidates = covering.filter((highlight) => highlight.role === role);
    return candidates.find(({ selected }) => selected) ?? candidates[0];
  };
  const [object, subject] = [inRole('object'), inRole('subject')];
  const shown = subject?.selected && !object?.selected ? subject : (object ?? subject);
  const Tag = shown?.role === 'object' ? 'mark' : 'span';
  const marked = shown ? (
    <Tag
      class={`${shown.role} ${shown.selected ? 'selected' : ''}`}
      style={shown.relation === undefined ? undefined : tint(shown.relation)}
      title={shown.relation}
      data-id={shown.id}
    >
      {text}
    </Tag>
  ) : (
    text
  );
  return inRole('evidence') ? <span class="evidence">{marked}</span> : marked;
}

/** Text with highlights, which may overlap. */
export function Highlighted({ text, offset = 0, highlights }: Props): VNode {
  const inside = (position: number): number => Math.max(0, Math.min(text.length, position - offset));
  const edges = [0, text.length, ...highlights.flatMap(({ start, end }) => [inside(start), inside(end)])];
  const cuts = [...new Set(edges)].sort((a, b) => a - b);
  return (
    <>
      {cuts.slice(1).map((to, index) => {
        const from = cuts[index]!;
        const covering = highlights.filter(({ start, end }) => start <= offset + from && offset + to <= end);
        return piece(text.slice(from, to), covering);
      })}
    </>
  );
}
