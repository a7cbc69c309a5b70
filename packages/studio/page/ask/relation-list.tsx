import type { VNode } from 'preact';
import { tint } from '../parts/format.js';
import { Icon } from '../parts/icon.js';
import { SaveSchema } from '../parts/save-schema.js';
import { addDraft, drafts, editing, faults, type Draft } from '../state/relations.js';
import { RelationForm } from './relation-form.js';

function RelationCard({ draft }: { draft: Draft }): VNode {
  const isOpen = editing.value === draft.key;
  const fault = faults.value.get(draft.key);
  return (
    <li class="card" style={tint(draft.name.trim())}>
      <button
        type="button"
        class="summary"
        aria-expanded={isOpen}
        onClick={() => (editing.value = isOpen ? undefined : draft.key)}
      >
        <strong class="dotted">{draft.name}</strong>
        <Icon name="chevron" />
        {!isOpen && <span class="muted">{draft.questions.split('\n')[0]}</span>}
      </button>
      {isOpen && <RelationForm draft={draft} />}
      {fault && <p class="fault">{fault}</p>}
    </li>
  );
}

export function RelationList(): VNode {
  const add = (): void => {
    editing.value = addDraft('new_relation', { questions: [], single: false, symmetric: false }).key;
  };
  return (
    <>
      <section class="stack relations" aria-label="Relations">
        <header class="bar">
          <h2>
            Relations <span class="count">{drafts.value.length}</span>
          </h2>
          <button type="button" class="quiet" onClick={add}>
            New
          </button>
        </header>
        {drafts.value.length === 0 && <p class="muted">A relation is a question that you keep. Ask one to begin.</p>}
        <ul class="stack scrolls">
          {drafts.value.map((draft) => (
            <RelationCard key={draft.key} draft={draft} />
          ))}
        </ul>
      </section>
      <SaveSchema />
    </>
  );
}
