import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../parts/dialog.js';
import { useCall } from '../state/use-call.js';

interface Props {
  readonly relation: string;
  readonly template: string;
  /** An empty answer means "unanswerable". */
  readonly onFinish: (answers: string[]) => void;
  readonly onClose: () => void;
}

/** The verification phase of Levy et al., section 4: answer the question from each sentence, or say that it cannot be. */
export function VerificationTask({ relation, template, onFinish, onClose }: Props): VNode {
  const checks = useCall('verificationTask', { relation, template }) ?? [];
  const input = useRef<HTMLInputElement>(null);
  const [answers, setAnswers] = useState<string[]>([]);
  const [answer, setAnswer] = useState('');
  const check = checks[answers.length];
  useEffect(() => input.current?.focus(), [check]);

  const give = (given: string): void => {
    setAnswer('');
    if (answers.length + 1 === checks.length) onFinish([...answers, given]);
    else setAnswers([...answers, given]);
  };
  const takeSelection = (): void => {
    const selected = getSelection()?.toString().trim();
    if (!selected) return;
    setAnswer(selected);
    input.current?.focus();
  };

  return (
    <Dialog title={check ? `Sentence ${answers.length + 1} of ${checks.length}` : 'Verification'} onClose={onClose}>
      {check && (
        <form
          class="stack task"
          onSubmit={(event) => {
            event.preventDefault();
            give(answer);
          }}
        >
          <strong class="asked">{check.question}</strong>
          <p class="sentence" onMouseUp={takeSelection}>
            {check.sentence}
          </p>
          <div class="bar">
            <input
              ref={input}
              aria-label="Answer"
              placeholder="Select the answer above, or type it"
              required
              value={answer}
              onInput={(event) => setAnswer(event.currentTarget.value)}
            />
            <button type="submit" class="primary">
              Answer
            </button>
            <button type="button" onClick={() => give('')}>
              Unanswerable
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
