import type { LinkStatistics } from '@askfacts/core';

const TOP_ANCHORS = 10;
const MIN_LINKS = 2;

/** The commonest anchor texts of the article that a name most often links to (Roth et al., equation 1). */
export async function expandName(name: string, links: LinkStatistics): Promise<string[]> {
  const [article] = await links.targetsOf(name);
  if (!article || article.count < MIN_LINKS) return [];
  const anchors = await links.anchorsOf(article.name);
  return anchors
    .filter(({ count }) => count >= MIN_LINKS)
    .slice(0, TOP_ANCHORS)
    .map((anchor) => anchor.name);
}

/** The last word of a name, before any "Jr." or title after a comma. */
export function lastName(name: string): string {
  return name
    .replace(/,.*|\s+\(.*|\s+(?:[JS]r\.?|[IVX]+)$/s, '')
    .trim()
    .split(/\s+/)
    .at(-1)!;
}
