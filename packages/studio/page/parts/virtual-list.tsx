import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

const SPARE_ROWS = 6;

interface Props {
  readonly label: string;
  readonly class: string;
  readonly count: number;
  readonly rowHeight: number;
  /** -1 for none. */
  readonly selected: number;
  readonly onSelect: (index: number) => void;
  /** Returns whether it used the key. */
  readonly onKey?: (key: string) => boolean;
  readonly onRange?: (first: number, end: number) => void;
  /** A row of column headings, as high as the others, which stays in view. */
  readonly heading?: ComponentChildren;
  readonly renderRow: (index: number) => ComponentChildren;
}

/** A list that draws only the rows in view. It is one tab stop, and the arrow keys move through it. */
export function VirtualList(props: Props): VNode {
  const { count, rowHeight, selected, onSelect, onKey, onRange, heading } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [view, setView] = useState({ top: 0, height: 800 });
  const measure = (): void => setView({ top: scroller.current!.scrollTop, height: scroller.current!.clientHeight });
  const first = Math.max(0, Math.min(count, Math.floor(view.top / rowHeight)) - SPARE_ROWS);
  const end = Math.min(count, Math.ceil((view.top + view.height) / rowHeight) + SPARE_ROWS);
  const headings = heading ? 1 : 0;

  useEffect(() => {
    const observer = new ResizeObserver(() => scroller.current && measure());
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  useEffect(() => onRange?.(first, end), [first, end]);
  useLayoutEffect(() => {
    if (selected < 0) return;
    const element = scroller.current!;
    const lowest = (selected + 1 + headings) * rowHeight - element.clientHeight;
    element.scrollTop = Math.min(selected * rowHeight, Math.max(element.scrollTop, lowest));
    measure();
  }, [selected]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const page = Math.floor(view.height / rowHeight) - 1;
    const steps: Record<string, number> = {
      ...{ ArrowDown: 1, j: 1, PageDown: page, End: count },
      ...{ ArrowUp: -1, k: -1, PageUp: -page, Home: -count },
    };
    const step = steps[event.key];
    if (step !== undefined && count > 0) onSelect(Math.max(0, Math.min(count - 1, selected + step)));
    else if (!onKey?.(event.key)) return;
    event.preventDefault();
  };

  return (
    <div
      ref={scroller}
      class={`list ${props.class}`}
      style={{ '--row': `${rowHeight}px` }}
      role="grid"
      tabIndex={0}
      aria-label={props.label}
      aria-rowcount={count + headings}
      aria-activedescendant={selected >= first && selected < end ? `${id}-${selected}` : undefined}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      {heading && (
        <div class="row heading" role="row">
          {heading}
        </div>
      )}
      <div role="rowgroup" style={{ height: `${count * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {Array.from({ length: end - first }, (_, offset) => first + offset).map((index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            class="row"
            role="row"
            aria-rowindex={index + 1 + headings}
            aria-selected={index === selected}
            onClick={() => {
              onSelect(index);
              scroller.current?.focus({ preventScroll: true });
            }}
          >
            {props.renderRow(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
