import type { Corpus, Document, LinkStatistics } from '@askfacts/core';

/** Finds documents by plain substrings, in the order given. */
export function corpusOf(...texts: string[]): Corpus {
  const documents: Document[] = texts.map((text, at) => ({ id: `d${at}`, text }));
  return {
    search: async (names, limit) =>
      documents.filter(({ text }) => names.some((name) => text.includes(name))).slice(0, limit),
    count: async (names) => documents.filter(({ text }) => names.every((name) => text.includes(name))).length,
  };
}

/** From `[anchor, article, count]`. */
export function linksOf(...rows: [string, string, number][]): LinkStatistics {
  const sorted = rows.toSorted((a, b) => b[2] - a[2]);
  return {
    targetsOf: async (anchor) => sorted.filter((row) => row[0] === anchor).map(([, name, count]) => ({ name, count })),
    anchorsOf: async (target) => sorted.filter((row) => row[1] === target).map(([name, , count]) => ({ name, count })),
  };
}
