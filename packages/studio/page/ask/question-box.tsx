import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../parts/icon.js';
import { Threshold } from '../parts/threshold.js';
import { addDraft, addQuestion, draftNamed, drafts, editing, hasQuestion, relationFault } from '../state/relations.js';
import {
  hasPlaceholder,
  leastOfTrial,
  trial,
  trialRelation,
  trialThreshold,
  tryQuestion,
  type Trial,
} from '../state/trial.js';
import { useCall } from '../state/use-call.js';
import { generalize, nameFromQuestion } from './question-words.js';

/** A question that ends in "?" is asked after this pause, without Enter. */
const PAUSE = 450;

function keep(tried: Trial): void {
  const { name, question } = tried;
  if (name !== undefined && draftNamed(name)) {
    if (!hasQuestion(name, question)) addQuestion(name, question);
  } else {
    const relation = { ...trialRelation(tried), threshold: trialThreshold.value };
    const { key } = addDraft(name ?? nameFromQuestion(question), relation);
    if (name === undefined) editing.value = key;
  }
  tryQuestion(undefined);
}

function TrialBar({ tried }: { tried: Trial }): VNode {
  const general = generalize(tried.question);
  return (
    <div class="bar under">
      <Threshold of="the question" value={leastOfTrial(tried)} onChange={(value) => (trialThreshold.value = value)} />
      {hasPlaceholder(tried.question) ? (
        <button type="button" class="primary" onClick={() => keep(tried)}>
          {tried.name !== undefined && draftNamed(tried.name) ? `Add to ${tried.name}` : 'Keep as a relation'}
        </button>
      ) : general ? (
        <button type="button" onClick={() => tryQuestion({ question: general })}>
          Ask of every subject: {general}
        </button>
      ) : (
        <span class="muted">Put {'{subject}'} in the question to make it a relation.</span>
      )}
    </div>
  );
}

function CatalogueChips({ search }: { search: string }): VNode {
  const entries = useCall('catalogue', { search: search.slice(0, 300) }) ?? [];
  const asked = new Set(drafts.value.flatMap(({ questions }) => questions.split('\n')));
  const fresh = entries
    .filter(({ name, relation }) => !draftNamed(name) && !asked.has(relation.questions[0]!))
    .slice(0, 4);
  return (
    <div class="under chips">
      <span class="muted">{fresh.length > 0 ? 'Try' : 'Press Enter to ask.'}</span>
      {fresh.map(({ name, relation }) => (
        <button
          key={name}
          type="button"
          title={`${name}, from the catalogue`}
          onClick={() => tryQuestion({ question: relation.questions[0]!, name, settings: relation })}
        >
          {relation.questions[0]}
        </button>
      ))}
    </div>
  );
}

export function QuestionBox(): VNode {
  const tried = trial.value;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(tried?.question ?? '');
  const [fault, setFault] = useState<string>();
  const question = text.trim();

  const ask = (): void => {
    const found = hasPlaceholder(question) ? relationFault(question) : undefined;
    setFault(found);
    if (!found && question !== (trial.value?.question ?? '')) tryQuestion(question === '' ? undefined : { question });
  };
  const clear = (): void => {
    setText('');
    tryQuestion(undefined);
  };

  // A question can also be chosen, kept or dropped elsewhere on the page.
  useEffect(() => {
    if ((tried?.question ?? '') !== question) setText(tried?.question ?? '');
    if (tried?.name !== undefined) input.current?.focus();
  }, [tried]);
  useEffect(() => {
    setFault(undefined);
    if (question !== '' && !question.endsWith('?')) return undefined;
    const timer = setTimeout(ask, PAUSE);
    return () => clearTimeout(timer);
  }, [question]);

  return (
    <form
      class="question"
      onSubmit={(event) => {
        event.preventDefault();
        ask();
      }}
    >
      <div class="field">
        <input
          ref={input}
          aria-label="Question"
          aria-invalid={fault !== undefined}
          placeholder="Ask a question, such as: Who founded {subject}?"
          autocomplete="off"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={({ key }) => {
            if (key === 'Escape') clear();
            if (key === 'ArrowDown') document.querySelector<HTMLElement>('.facts')?.focus();
          }}
        />
        {text !== '' && <IconButton icon="cross" label="Drop the question" onClick={clear} />}
        <button type="submit" class="primary">
          Ask
        </button>
      </div>
      {fault ? (
        <p class="under fault" role="alert">
          {fault}
        </p>
      ) : tried?.question === question ? (
        <TrialBar tried={tried} />
      ) : (
        <CatalogueChips search={question} />
      )}
    </form>
  );
}
