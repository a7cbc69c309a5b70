import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, tint } from '../parts/format.js';
import { SaveSchema } from '../parts/save-schema.js';
import { useCall } from '../state/use-call.js';
import { RelationTemplates } from './relation-templates.js';

export function TemplatesView(): VNode {
  const relations = useCall('templateRelations', {});
  const [chosen, setChosen] = useState(0);
  const [hidesNames, setHidesNames] = useState(false);
  const label = (index: number): string => (hidesNames ? `Relation ${index + 1}` : relations![index]!.name);
  const current = relations?.[chosen];
  return (
    <div class="view">
      <aside class="side" aria-label="Relations">
        <section class="stack relations">
          <header class="bar">
            <h2>Relations</h2>
            <label class="muted bar" title="A writer who cannot see the name words questions more freely">
              <input type="checkbox" checked={hidesNames} onChange={() => setHidesNames(!hidesNames)} /> Hide names
            </label>
          </header>
          <ul class="stack scrolls">
            {relations?.map(({ name, examples }, index) => (
              <li key={name} class="card" style={tint(name)}>
                <button type="button" class="summary" aria-pressed={index === chosen} onClick={() => setChosen(index)}>
                  <strong class="dotted">{label(index)}</strong>
                  <span class="count">{examples.toLocaleString('en')}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
        <SaveSchema />
      </aside>
      {current ? (
        <main class="page stack" key={current.name} style={tint(current.name)}>
          <header class="stack">
            <h2 class="title">{label(chosen)}</h2>
            <p class="muted">
              Find more ways to ask for this relation, from {counted(current.examples, 'example')} in {current.source}.
            </p>
          </header>
          <RelationTemplates relation={current.name} />
        </main>
      ) : (
        <main class="empty muted">
          {relations &&
            'Questions are collected and verified on examples. Find some facts first, or start the studio with --examples FILE.'}
        </main>
      )}
    </div>
  );
}
