import { join } from 'node:path';
import { collect, groupBy, overlaps, type PairExample, type Span } from '@askfacts/core';
import { readJsonLines } from '@askfacts/io';
import { candidatesIn, type Slot, tagSentences } from '@askfacts/slot-filling';

interface Row {
  readonly doc: number;
  readonly passageStart: number;
  readonly property: string;
  readonly text: string;
  readonly subject: Span | null;
  readonly object: Span | null;
}

/** The candidates in KnowledgeNet's train folds, labelled for the relations that their passage was labelled for. */
export async function developmentPairs(data: string, slots: readonly Slot[]): Promise<PairExample[]> {
  const rows = (await collect(readJsonLines(join(data, 'knowledgenet/train.jsonl.gz')))).map(
    ({ value }) => value as Row,
  );
  return [...groupBy(rows, ({ doc, passageStart }) => `${doc} ${passageStart}`)].flatMap(([id, passage]) => {
    const byRelation = groupBy(passage, ({ property }) => property.toLowerCase());
    const labelled = slots.filter(({ name }) => byRelation.has(name));
    return [...tagSentences({ id, text: passage[0]!.text }, { wordLists: false })]
      .flatMap((sentence) => candidatesIn(sentence, labelled))
      .map((candidate) => {
        const states = ({ subject, object }: Row): boolean =>
          !!subject && !!object && overlaps(subject, candidate.subject) && overlaps(object, candidate.object);
        const labels = candidate.slots.map(({ name }) => [name, byRelation.get(name)!.some(states)]);
        return { instances: [candidate], labels: Object.fromEntries(labels) as Record<string, boolean> };
      });
  });
}
