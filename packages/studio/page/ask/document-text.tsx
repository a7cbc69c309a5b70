import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Highlighted, type Highlight } from '../parts/highlighted.js';

/** A long text is laid out in blocks, and the browser skips those out of view. */
const BLOCK_LENGTH = 4000;

function blockStarts(text: string): number[] {
  const starts: number[] = [];
  for (let start = 0; start < text.length;) {
    starts.push(start);
    const beyond = text.slice(start + BLOCK_LENGTH, start + 2 * BLOCK_LENGTH);
    const gap = beyond.includes('\n') ? beyond.indexOf('\n') : beyond.lastIndexOf(' ');
    start += BLOCK_LENGTH + (gap < 0 ? beyond.length : gap + 1);
  }
  return starts;
}

function highlightsByBlock(starts: readonly number[], highlights: readonly Highlight[]): Highlight[][] {
  const blocks = starts.map((): Highlight[] => []);
  let first = 0;
  for (const highlight of highlights.toSorted((a, b) => a.start - b.start)) {
    while ((starts[first + 1] ?? Infinity) <= highlight.start) first++;
    for (let block = first; (starts[block] ?? Infinity) < highlight.end; block++) blocks[block]!.push(highlight);
  }
  return blocks;
}

function Block({ text, offset, highlights }: Parameters<typeof Highlighted>[0]): VNode {
  return useMemo(
    () => (
      <div>
        <Highlighted text={text} offset={offset} highlights={highlights} />
      </div>
    ),
    [text, JSON.stringify(highlights)],
  );
}

interface Props {
  readonly text: string;
  readonly highlights: readonly Highlight[];
  readonly selectedId: string | undefined;
  readonly onSelect: (id: string) => void;
}

export function DocumentText({ text, highlights, selectedId, onSelect }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const starts = useMemo(() => blockStarts(text), [text]);
  const texts = useMemo(() => starts.map((start, index) => text.slice(start, starts[index + 1])), [starts]);
  const blocks = highlightsByBlock(starts, highlights);
  useEffect(() => {
    element.current?.querySelector('mark.selected')?.scrollIntoView({ block: 'nearest' });
  }, [selectedId, text]);
  return (
    <div
      ref={element}
      class="text"
      onClick={({ target }) => {
        const { id } = (target as HTMLElement).dataset;
        if (id !== undefined) onSelect(id);
      }}
    >
      {starts.map((start, index) => (
        <Block key={start} text={texts[index]!} offset={start} highlights={blocks[index]!} />
      ))}
    </div>
  );
}
