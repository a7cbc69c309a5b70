import { normalizeDate, normalizeNumber } from '@askfacts/text';

/** What values are compared by: a plain number, the parts of a date, or words with no case, accents or punctuation. */
export function valueKey(value: string): string {
  const normal = normalizeNumber(value) ?? normalizeDate(value)?.replaceAll('-', ' ');
  if (normal !== undefined) return normal;
  const plain = value
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f.'’]/g, '')
    .replaceAll('&', ' and ');
  const words = plain.match(/[\p{L}\p{M}\p{N}]+[+#]*/gu);
  return words ? words.join(' ').replace(/^(?:the|an?) /, '') : value.trim();
}

/** "Founded by", "founded_by" and "foundedBy" are one relation. */
export function relationKey(relation: string): string {
  return relation.toLowerCase().replace(/[\s_-]+/g, '');
}

const LONGEST_NAME = 12;

/** The shorter forms of a key, cut from either end: "voss" for "ada voss", "2009" for "2009 03". */
export function shortForms(key: string): string[] {
  const words = key.split(' ');
  if (words.length > LONGEST_NAME) return [];
  return words.slice(1).flatMap((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
}
