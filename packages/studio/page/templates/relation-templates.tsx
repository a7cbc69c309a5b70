import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CollectedTemplate } from '../../src/protocol.js';
import { IconButton } from '../parts/icon.js';
import { attempt } from '../state/notice.js';
import { addQuestion, hasQuestion } from '../state/relations.js';
import { call } from '../state/server.js';
import { useCall } from '../state/use-call.js';
import { CollectionTask } from './collection-task.js';
import { VerificationTask } from './verification-task.js';

function Verdict({ verdict }: Pick<CollectedTemplate, 'verdict'>): VNode {
  if (!verdict) return <span class="muted">Not verified</span>;
  const { passed, right, asked, tokenF1, by } = verdict;
  return (
    <span class="muted">
      <span class={`tag ${passed ? 'valid' : 'conflict'}`}>{passed ? 'passed' : 'failed'}</span> {right} of {asked}{' '}
      right, token F1 {tokenF1.toFixed(2)}, answered by {by}
    </span>
  );
}

export function RelationTemplates({ relation }: { relation: string }): VNode {
  const stored = useCall('templates', { relation });
  const [changed, setChanged] = useState<CollectedTemplate[]>();
  const [byHand, setByHand] = useState<string>();
  const [byReader, setByReader] = useState<string>();
  const templates = changed ?? stored ?? [];

  const verify = async (template: string, answers?: string[]): Promise<void> => {
    setByHand(undefined);
    if (!answers) setByReader(template);
    setChanged(await call('verify', { relation, template, answers }).finally(() => setByReader(undefined)));
  };

  return (
    <>
      <section class="stack">
        <h2>1. Collect questions</h2>
        <CollectionTask
          relation={relation}
          onCollect={async (questions) => setChanged(await call('addTemplates', { relation, templates: questions }))}
        />
      </section>
      <section class="stack">
        <h2>2. Verify them</h2>
        <p class="muted">
          A question passes if it gets the known answer from at least 6 in 10 sentences, with a mean token F1 of 0.75.
        </p>
        <ul class="stack" aria-label="Collected questions">
          {templates.map(({ template, verdict }) => (
            <li key={template} class="card padded stack">
              <div class="bar">
                <strong>{template}</strong>
                <IconButton
                  icon="cross"
                  label={`Discard "${template}"`}
                  onClick={() => attempt(call('removeTemplate', { relation, template }).then(setChanged))}
                />
              </div>
              <div class="bar" role="status">
                {byReader === template ? (
                  <span class="muted">The reader is answering…</span>
                ) : (
                  <Verdict verdict={verdict} />
                )}
                <button type="button" onClick={() => setByHand(template)}>
                  Answer myself
                </button>
                <button type="button" onClick={() => attempt(verify(template))}>
                  Let the reader answer
                </button>
                {hasQuestion(relation, template) ? (
                  <span class="muted">In the schema</span>
                ) : (
                  <button
                    type="button"
                    class={verdict?.passed ? 'primary' : undefined}
                    onClick={() => addQuestion(relation, template)}
                  >
                    Add to the schema
                  </button>
                )}
              </div>
            </li>
          ))}
        </ul>
      </section>
      {byHand !== undefined && (
        <VerificationTask
          relation={relation}
          template={byHand}
          onFinish={(answers) => attempt(verify(byHand, answers))}
          onClose={() => setByHand(undefined)}
        />
      )}
    </>
  );
}
