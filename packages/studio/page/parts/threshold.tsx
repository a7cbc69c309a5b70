import type { VNode } from 'preact';
import { editDraft, thresholds, type Draft } from '../state/relations.js';

interface Props {
  readonly of: string;
  readonly value: number | undefined;
  readonly onChange: (value: number) => void;
}

export function Threshold({ of, value = thresholds.value.usual, onChange }: Props): VNode {
  return (
    <label class="threshold">
      <span>Threshold</span>
      <input
        type="range"
        aria-label={`Threshold of ${of}`}
        min={Math.min(value, thresholds.value.lowest)}
        max={1}
        step={0.01}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="number">{value.toFixed(2)}</span>
    </label>
  );
}

export function RelationThreshold({ draft }: { draft: Draft }): VNode {
  return (
    <Threshold of={draft.name} value={draft.threshold} onChange={(threshold) => editDraft(draft.key, { threshold })} />
  );
}
