import { groupBy, type Answer, type Reader, type ReadOptions } from '@askfacts/core';

/** One thing asked in several ways. */
export interface EnsembleQuery {
  readonly questions: readonly string[];
  readonly context: string;
}

/** Each question votes for its best answer with its confidence, and for "no answer" with the rest. */
function electAnswer(firstAnswers: readonly (Answer | undefined)[], minConfidence: number): Answer[] {
  const votes = firstAnswers.filter((answer) => answer !== undefined);
  const sum = (answers: readonly Answer[]): number => answers.reduce((total, { confidence }) => total + confidence, 0);
  const [winner] = [...groupBy(votes, ({ text }) => text).values()].sort((a, b) => sum(b) - sum(a));
  if (!winner) return [];
  const noAnswer = firstAnswers.length - sum(votes);
  const confidence = sum(winner) / (sum(winner) + noAnswer);
  return confidence >= minConfidence ? [{ ...winner[0]!, confidence }] : [];
}

/** The question ensemble of Levy et al., section 6: the one answer with the highest summed confidence, or none. */
export async function readEnsemble(
  reader: Reader,
  queries: readonly EnsembleQuery[],
  { minConfidence = 0.5, signal }: ReadOptions = {},
): Promise<Answer[][]> {
  const singles = queries.flatMap(({ questions, context }) => questions.map((question) => ({ question, context })));
  const answers = await reader.read(singles, { minConfidence: 0, signal });
  let next = 0;
  return queries.map(({ questions }) =>
    electAnswer(
      questions.map(() => answers[next++]![0]),
      minConfidence,
    ),
  );
}
