import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { attempt } from '../state/notice.js';
import { useCall } from '../state/use-call.js';

const BLANK = ['', '', ''];

function MaskedSentence({ sentence }: { sentence: string }): VNode {
  // Splitting on a group leaves what it caught at the odd places.
  const masked = (part: string): (string | VNode)[] =>
    part.split(/\b(X)\b/).map((piece, index) => (index % 2 === 1 ? <strong>{piece}</strong> : piece));
  return (
    <li class="sentence">
      {sentence.split(/\[\[(.+?)\]\]/s).map((part, index) => (index % 2 === 1 ? <mark>{part}</mark> : masked(part)))}
    </li>
  );
}

interface Props {
  readonly relation: string;
  readonly onCollect: (questions: string[]) => Promise<void>;
}

/** The collection phase of Levy et al., section 4: three questions for each set of four sentences. */
export function CollectionTask({ relation, onCollect }: Props): VNode {
  const sets = useCall('collectionTasks', { relation });
  const [turn, setTurn] = useState(0);
  const [questions, setQuestions] = useState(BLANK);
  const next = (): void => {
    setQuestions(BLANK);
    setTurn(turn + 1);
  };
  if (!sets?.length) {
    return <p class="muted">{sets && 'Collection needs four sentences that spell out both subject and answer.'}</p>;
  }
  return (
    <form
      class="card padded stack task"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(onCollect(questions.filter((question) => question.trim() !== '')).then(next));
      }}
    >
      <p>Write three different questions about X, such that in each sentence the marked words are the answer.</p>
      <ol class="stack">
        {sets[turn % sets.length]!.map((sentence) => (
          <MaskedSentence sentence={sentence} />
        ))}
      </ol>
      {questions.map((question, index) => (
        <input
          aria-label={`Question ${index + 1}`}
          placeholder={index === 0 ? 'A question with X in it' : 'In other words'}
          required={index === 0}
          value={question}
          onInput={(event) => setQuestions(questions.with(index, event.currentTarget.value))}
        />
      ))}
      <div class="bar">
        <span class="muted">
          Set {(turn % sets.length) + 1} of {sets.length}
        </span>
        {sets.length > 1 && (
          <button type="button" class="quiet" onClick={next}>
            Skip this set
          </button>
        )}
        <button type="submit" class="primary">
          Add the questions
        </button>
      </div>
    </form>
  );
}
