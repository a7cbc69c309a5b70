import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export function readData(data: string, file: string): string {
  return gunzipSync(readFileSync(join(data, file))).toString();
}

export function readRecords<Record>(data: string, file: string): Record[] {
  const lines = readData(data, file).trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Record);
}

export interface Article {
  readonly title: string;
  readonly text: string;
}

export function readArticles(data: string): Article[] {
  return ['short', 'long'].flatMap((length) => {
    const documents = readData(data, `wikipedia/${length}-articles.txt.gz`).split('</doc>');
    return documents.flatMap((document) => {
      const header = /<doc .*>\n(.*)\n+/.exec(document);
      return header ? { title: header[1]!, text: document.slice(header.index + header[0].length) } : [];
    });
  });
}

/** Adds one to a slot of a key's counts. */
export function tally<Key>(counts: Map<Key, number[]>, key: Key, slot: number, slots: number): void {
  let own = counts.get(key);
  if (!own) counts.set(key, (own = new Array<number>(slots).fill(0)));
  own[slot]!++;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
