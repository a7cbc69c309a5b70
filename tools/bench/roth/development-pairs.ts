import { groupBy, overlaps, type PairExample } from '@askfacts/core';
import { candidatesIn, type Slot, tagSentences } from '@askfacts/slot-filling';
import { type KnowledgeNetRow, knowledgenetRows } from '../knowledgenet-rows.js';

/** The candidates in KnowledgeNet's train folds, labelled for the relations that their passage was labelled for. */
export async function developmentPairs(data: string, slots: readonly Slot[]): Promise<PairExample[]> {
  const rows = await knowledgenetRows(data, 'train');
  return [...groupBy(rows, ({ doc, passageStart }) => `${doc} ${passageStart}`)].flatMap(([id, passage]) => {
    const byRelation = groupBy(passage, ({ property }) => property.toLowerCase());
    const labelled = slots.filter(({ name }) => byRelation.has(name));
    return [...tagSentences({ id, text: passage[0]!.text }, { wordLists: false })]
      .flatMap((sentence) => candidatesIn(sentence, labelled))
      .map((candidate) => {
        const states = ({ subject, object }: KnowledgeNetRow): boolean =>
          !!subject && !!object && overlaps(subject, candidate.subject) && overlaps(object, candidate.object);
        const labels = candidate.slots.map(({ name }) => [name, byRelation.get(name)!.some(states)]);
        return { instances: [candidate], labels: Object.fromEntries(labels) as Record<string, boolean> };
      });
  });
}
