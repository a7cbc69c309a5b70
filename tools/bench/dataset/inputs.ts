import { join } from 'node:path';
import { collect, type Document, seededRandom, type Triple } from '@askfacts/core';
import { readWikiExtractor } from '@askfacts/dumps';
import { readJsonLines, readText } from '@askfacts/io';

export const articleFiles = (data: string): string[] =>
  ['short', 'long'].map((length) => join(data, 'wikipedia', `${length}-articles.txt.gz`));

export async function firstArticles(data: string, characters: number): Promise<Document[]> {
  const articles: Document[] = [];
  let size = 0;
  for await (const article of readWikiExtractor(articleFiles(data)[0]!)) {
    articles.push(article);
    if ((size += article.text.length) >= characters) break;
  }
  return articles;
}

/** FewRel's facts under their relations' names, without the spaces that it puts round punctuation. */
export async function fewRelFacts(data: string): Promise<Triple[]> {
  const names = JSON.parse(await readText(join(data, 'fewrel', 'pid2name.json'))) as Record<string, [string]>;
  const joined = ({ text }: { text: string }): string =>
    text.replace(/ (?=[,.:!?)]|'s\b)|(?<=\() /g, '').replaceAll(' - ', '-');
  return (await collect(readJsonLines(join(data, 'fewrel', 'instances.jsonl.gz')))).map(({ value }) => {
    const { relation, head, tail } = value as { relation: string; head: { text: string }; tail: { text: string } };
    return { subject: joined(head), relation: names[relation]![0], object: joined(tail) };
  });
}

/** Ten facts for each article, so that none can be skipped: names and years from its own text, and a date. */
export function factsFor(articles: readonly Document[]): Triple[] {
  const random = seededRandom(1);
  return articles.flatMap(({ id, title = id, text }) => {
    const values = text.match(/(?<=\p{Ll} )\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*|\b\d{4}\b/gu) ?? ['Nowhere'];
    const objects = ['1985-02-08', ...Array.from({ length: 9 }, () => values[Math.floor(random() * values.length)]!)];
    return objects.map((object, number) => ({ subject: title, relation: `r${number}`, object }));
  });
}

const SYLLABLES = 'ba de fi go hu ka le mi no pu ra se ti vo wu za'.split(' ');

function madeUpName(number: number): string {
  const word = [...number.toString(16).padStart(3, '0')].map((digit) => SYLLABLES[parseInt(digit, 16)]).join('');
  return word[0]!.toUpperCase() + word.slice(1);
}

export const DENSE_RELATIONS = Array.from({ length: 10 }, (_, number) => `r${number}`);

/** The worst case for memory: 1,000 characters in ten sentences, each of which states a fact. */
export function denseDocument(number: number): { document: Document; facts: Triple[] } {
  const subject = `${madeUpName(number)} Works`;
  const facts = DENSE_RELATIONS.map((relation, at) => {
    const value = number * 10 + at;
    const object =
      at === 0
        ? `${1900 + (number % 100)}-05-03`
        : at === 1
          ? String(value + 3000)
          : `${madeUpName(value)} ${madeUpName(at)}`;
    return { subject, relation, object };
  });
  const sentences = facts.map(({ object }) => {
    const spelling = object.replace(/^(\d+)-05-03$/, '3 May $1');
    return `${subject} was linked, in the yearly report of the board and elsewhere, to ${spelling}.`.padEnd(100);
  });
  return { document: { id: subject, text: sentences.join('') }, facts };
}
