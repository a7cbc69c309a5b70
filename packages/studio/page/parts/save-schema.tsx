import type { VNode } from 'preact';
import { attempt } from '../state/notice.js';
import { accepted, drafts, faults, revertSchema, saveSchema, sendDrafts } from '../state/relations.js';
import { download } from '../state/server.js';

export function SaveSchema(): VNode | null {
  const { file, unsaved } = accepted.value;
  if (drafts.value.length === 0 && !unsaved) return null;
  const name = file.split(/[\\/]/).at(-1)!;
  const isValid = faults.value.size === 0 && drafts.value.length > 0;
  const isChanged = unsaved || faults.value.size > 0;
  const revert = (): void => {
    if (confirm(`Drop your changes to the relations, and go back to what ${name} holds?`)) attempt(revertSchema());
  };
  return (
    <footer class="save">
      <button
        type="button"
        class={isChanged ? 'primary' : undefined}
        title={isValid ? file : 'A schema needs one relation or more, and each must be valid.'}
        aria-disabled={!isValid || !isChanged}
        onClick={() => isValid && isChanged && attempt(saveSchema())}
      >
        {isChanged ? `Save ${name}` : `${name} is saved`}
      </button>
      <button
        type="button"
        class="quiet"
        disabled={!isValid}
        onClick={() => attempt(sendDrafts().then(() => download('schema', {}, 'schema.yaml')))}
      >
        Download
      </button>
      {isChanged && (
        <button type="button" class="quiet" onClick={revert}>
          Revert
        </button>
      )}
    </footer>
  );
}
