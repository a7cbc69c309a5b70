import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { addFiles, addText } from '../state/documents.js';
import { attempt } from '../state/notice.js';

const SAMPLE = `Ada Voss and Li Wen founded Norlight in 2009. The company is based in Bergen and makes batteries for ferries.

Voss was born in Tromsø and studied at the University of Oslo. She is married to Jonas Berg.

In March 2021, Norlight acquired Fjordcell for $40 million. Fjordcell was founded by Marta Okafor.`;

export function OpenFilesButton({ label, class: style }: { label: string; class?: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={style} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          attempt(addFiles([...(currentTarget.files ?? [])]));
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function PasteForm({ onAdded }: { onAdded?: () => void }): VNode {
  const [title, setTitle] = useState('');
  const [text, setText] = useState('');
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(addText(title, text).then(onAdded));
      }}
    >
      <textarea
        aria-label="Text"
        placeholder="Paste English text here"
        rows={10}
        required
        autofocus
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="bar">
        <input
          aria-label="Title"
          placeholder="Title (optional)"
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          Add the text
        </button>
      </div>
    </form>
  );
}

export function Welcome(): VNode {
  return (
    <main class="centre">
      <section class="welcome stack">
        <h2>Start with some text</h2>
        <p class="muted">Then ask a question, and see its answers marked in the text. No outside service sees it.</p>
        <PasteForm />
        <div class="chips">
          <OpenFilesButton label="Open files…" />
          <button type="button" onClick={() => attempt(addText('Sample', SAMPLE))}>
            Use a sample text
          </button>
          <span class="muted">or drop text, HTML, PDF, DOCX, CSV or JSON Lines files here</span>
        </div>
      </section>
    </main>
  );
}
