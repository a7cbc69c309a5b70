import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answerOverlap, parseSchema, type Argument } from '@askfacts/core';
import { parse } from 'yaml';
import type { LabelledText } from './labelled-text.js';

type Topics = Record<string, { relations: unknown; texts: Record<string, string[]> }>;

const names = ({ text, value }: Argument, gold: string): boolean =>
  Math.max(answerOverlap(text, gold), answerOverlap(value, gold)) >= 0.5;

export function everydayTexts(): LabelledText[] {
  const topics = parse(readFileSync(join(import.meta.dirname, 'everyday.yaml'), 'utf8')) as Topics;
  return Object.values(topics).flatMap(({ relations, texts }) =>
    Object.entries(texts).map(([text, facts]) => ({
      text,
      schema: parseSchema({ relations }),
      goldCount: facts.length,
      judge({ id, subject, relation, object }) {
        const match = facts.find((fact) => {
          const [goldSubject, goldRelation, goldObject] = fact.split(' | ') as [string, string, string];
          return relation === goldRelation && names(subject, goldSubject) && names(object, goldObject);
        });
        return { key: match ?? id, right: match !== undefined };
      },
    })),
  );
}
