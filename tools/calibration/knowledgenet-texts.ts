import { join } from 'node:path';
import { groupBy, overlaps, type Span } from '@askfacts/core';
import { readSchema } from '@askfacts/formats';
import { knowledgenetRows } from '../bench/knowledgenet-rows.js';
import type { LabelledText } from './labelled-text.js';

/** One text for each passage of the training folds and relation labelled in it, after the document's earlier passages. */
export async function knowledgenetTexts(data: string): Promise<LabelledText[]> {
  const { relations } = await readSchema(join(import.meta.dirname, '../bench/judges/knowledgenet.schema.yaml'));
  const rows = await knowledgenetRows(data, 'train');
  return [...groupBy(rows, ({ doc }) => doc).values()].flatMap((document) => {
    const passages = [
      ...groupBy(
        document.toSorted((a, b) => a.passageStart - b.passageStart),
        ({ passageStart }) => passageStart,
      ).values(),
    ];
    return passages.flatMap((passage, at) => {
      const before = passages
        .slice(0, at)
        .map(([row]) => `${row!.text}\n\n`)
        .join('');
      const fits = (given: Span, gold: Span): boolean =>
        overlaps(given, { start: before.length + gold.start, end: before.length + gold.end }) &&
        given.text.length - gold.text.length <= 25;
      return [...groupBy(passage, ({ property }) => property.toLowerCase())].map(([name, labels]): LabelledText => {
        const gold = labels.filter(({ subject }) => subject !== null);
        return {
          text: before + passage[0]!.text,
          schema: { relations: { [name]: relations[name]! } },
          goldCount: new Set(gold.map(({ object }) => object!.start)).size,
          isJudged: (start) => start >= before.length,
          judge({ id, subject, object }) {
            const match = gold.find((row) => fits(subject, row.subject!) && fits(object, row.object!));
            return { key: match ? String(match.object!.start) : id, right: match !== undefined };
          },
        };
      });
    });
  });
}
