import { ENTITY_TYPES, parseEntityType } from '@askfacts/core';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Suggestion } from '../../src/protocol.js';
import { IconButton } from '../parts/icon.js';
import { RelationThreshold } from '../parts/threshold.js';
import { attempt } from '../state/notice.js';
import { addQuestion, editDraft, hasQuestion, removeDraft, sendDrafts, type Draft } from '../state/relations.js';
import { call } from '../state/server.js';
import { tryQuestion } from '../state/trial.js';

const bringIntoView = (element: Element | null): void => void element?.scrollIntoView({ block: 'nearest' });

function Suggestions({ draft }: { draft: Draft }): VNode {
  const name = draft.name.trim();
  const [found, setFound] = useState<Suggestion[]>();
  useEffect(() => {
    const stale = new AbortController();
    attempt(sendDrafts().then(async () => setFound(await call('suggest', { relation: name }, stale.signal))));
    return () => stale.abort();
  }, []);
  const fresh = found?.filter(({ question }) => !hasQuestion(name, question));
  if (!fresh)
    return (
      <p class="muted" role="status">
        Looking for questions…
      </p>
    );
  if (fresh.length === 0) return <p class="muted">The relation's name and its facts suggest no other question.</p>;
  const settings = { subject: draft.subject, object: draft.object, symmetric: draft.symmetric };
  return (
    <ul ref={bringIntoView} class="suggestions" aria-label="Suggested questions">
      {fresh.map(({ question, tried }) => (
        <li key={question} class="bar">
          <button
            type="button"
            title="Try it on this document"
            onClick={() => tryQuestion({ question, name, settings })}
          >
            {question}{' '}
            {tried && <span class="muted" title="Known answers that it finds">{`${tried.right}/${tried.asked}`}</span>}
          </button>
          <IconButton icon="plus" label={`Add "${question}"`} onClick={() => addQuestion(name, question)} />
        </li>
      ))}
    </ul>
  );
}

export function RelationForm({ draft }: { draft: Draft }): VNode {
  const [suggests, setSuggests] = useState(false);
  const edit = (change: Partial<Draft>): void => editDraft(draft.key, change);
  const typeField = (role: 'subject' | 'object', label: string): VNode => (
    <label>
      {label}
      <select
        value={draft[role] ?? ''}
        onChange={(event) => edit({ [role]: parseEntityType(event.currentTarget.value) })}
      >
        <option value="">anything</option>
        {ENTITY_TYPES.map((type) => (
          <option value={type}>{type}</option>
        ))}
      </select>
    </label>
  );
  const flagField = (flag: 'single' | 'symmetric', label: string): VNode => (
    <label class="check">
      <input
        type="checkbox"
        checked={draft[flag]}
        onChange={(event) => edit({ [flag]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <div class="stack form">
      <label>
        Name
        <input value={draft.name} spellcheck={false} onInput={(event) => edit({ name: event.currentTarget.value })} />
      </label>
      <label>
        Questions, one a line
        <textarea
          rows={2}
          placeholder="Who founded {subject}?"
          value={draft.questions}
          onInput={(event) => edit({ questions: event.currentTarget.value })}
        />
      </label>
      <div class="pair">
        {typeField('subject', 'Subject')}
        {typeField('object', 'Object')}
        {flagField('single', 'One value only')}
        {flagField('symmetric', 'Holds both ways')}
      </div>
      <RelationThreshold draft={draft} />
      <div class="bar">
        <button type="button" aria-expanded={suggests} onClick={() => setSuggests(!suggests)}>
          Suggest questions
        </button>
        <button type="button" class="quiet danger" onClick={() => removeDraft(draft.key)}>
          Delete
        </button>
      </div>
      {suggests && <Suggestions draft={draft} />}
    </div>
  );
}
