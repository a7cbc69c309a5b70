import { join } from 'node:path';
import { overlaps, type Argument } from '@askfacts/core';
import { readSchema } from '@askfacts/formats';
import { readText } from '@askfacts/io';
import type { LabelledText } from './labelled-text.js';

interface DocRedDocument {
  readonly sents: string[][];
  readonly vertexSet: { name: string; pos: [number, number]; sent_id: number }[][];
  readonly labels: { r: string; h: number; t: number }[];
}

/** The benchmark has the documents before these, and the tagger learns from those after. */
const CALIBRATION_DOCUMENTS = [100, 150] as const;

const letters = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** Puts tokens back together as people write them, and says where each went. */
function detokenize(sentences: string[][]): { text: string; places: { start: number; end: number }[][] } {
  let [text, isGlued, isQuoted] = ['', true, false];
  const places = sentences.map((tokens) =>
    tokens.map((token) => {
      if (!isGlued && !/^([-.,;:!?)\]%]|'s)$/.test(token) && !(token === '"' && isQuoted)) text += ' ';
      text += token;
      if (token === '"') isQuoted = !isQuoted;
      isGlued = /^[-([$]$/.test(token) || (token === '"' && isQuoted);
      return { start: text.length - token.length, end: text.length };
    }),
  );
  return { text, places };
}

export async function docredTexts(data: string): Promise<LabelledText[]> {
  const schema = await readSchema(join(import.meta.dirname, '../bench/judges/docred.schema.yaml'));
  const documents = JSON.parse(await readText(join(data, 're-docred/dev_revised.json.gz'))) as DocRedDocument[];
  return documents.slice(...CALIBRATION_DOCUMENTS).map(({ sents, vertexSet, labels }) => {
    const { text, places } = detokenize(sents);
    const mentions = vertexSet.flatMap((group, entity) =>
      group.map(({ name, pos: [from, to], sent_id }) => ({
        entity,
        name,
        start: places[sent_id]![from]!.start,
        end: places[sent_id]![to - 1]!.end,
      })),
    );
    const entityOf = (argument: Argument): number | string =>
      (
        mentions.find(({ name }) => letters(name) === letters(argument.value)) ??
        mentions.find((mention) => overlaps(mention, argument))
      )?.entity ?? letters(argument.value);
    const gold = new Set(labels.filter(({ r }) => r in schema.relations).map(({ r, h, t }) => `${r} ${h} ${t}`));
    return {
      text,
      schema,
      goldCount: gold.size,
      judge({ relation, subject, object }) {
        const key = `${relation} ${entityOf(subject)} ${entityOf(object)}`;
        return { key, right: gold.has(key) };
      },
    };
  });
}
