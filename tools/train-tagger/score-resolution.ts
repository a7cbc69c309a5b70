import { overlaps } from '@askfacts/core';
import { analyze } from '@askfacts/text';
import { readRecords } from './data-files.js';

interface WikiFairArticle {
  readonly text: string;
  readonly labels: { span: [number, number]; entity_id: string; coref?: boolean }[];
}

export interface Reference {
  readonly kind: string;
  /** Whether it was tied to a name at all, and whether that name is the same entity's. */
  readonly resolved: boolean;
  readonly right: boolean;
  readonly context: string;
}

/** Each pronoun and description that Wiki-Fair links to an entity that the article also names. */
export function* judgeReferences(data: string, half: 'first' | 'second'): Generator<Reference> {
  const articles = readRecords<WikiFairArticle>(data, 'wikipedia/wiki-fair-v2.jsonl.gz');
  for (const { text, labels } of half === 'first' ? articles.slice(0, 60) : articles.slice(60)) {
    const characters = [...text];
    const offset = (codePoints: number): number => characters.slice(0, codePoints).join('').length;
    const gold = labels.map(({ span, ...rest }) => ({ ...rest, start: offset(span[0]), end: offset(span[1]) }));
    const mentions = [...analyze(text)].flatMap((sentence) => sentence.mentions);
    for (const reference of gold.filter(({ coref }) => coref)) {
      const names = gold
        .filter(({ coref, entity_id }) => !coref && entity_id === reference.entity_id)
        .map(({ start, end }) => text.slice(start, end));
      const mention = mentions.find((found) => overlaps(found, reference));
      if (names.length === 0) continue;
      const own = text.slice(reference.start, reference.end);
      const resolved = mention?.antecedent !== undefined;
      yield {
        kind: /^(?:the|this|these) /i.test(own) || own.includes(' ') ? 'description' : 'pronoun',
        resolved,
        right: resolved && names.some((name) => mention.value.includes(name) || name.includes(mention.value)),
        context: `${text.slice(Math.max(0, reference.start - 130), reference.start)}[${own}]${text.slice(reference.end, reference.end + 25)} => ${mention?.value} / ${names[0]}`,
      };
    }
  }
}
