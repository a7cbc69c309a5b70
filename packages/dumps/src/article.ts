import type { Document, Span } from '@askfacts/core';

/** The words of a link in an article's text, and the title that it leads to, which may be a redirect's. */
export interface WikiLink extends Span {
  readonly target: string;
}

/** Paragraphs, headings and list items are set apart by an empty line. */
export interface Article extends Document {
  readonly title: string;
  readonly links: readonly WikiLink[];
}

export interface Redirect {
  readonly title: string;
  readonly target: string;
}

/** A title as MediaWiki stores it: no section, spaces for underscores, and a capital first letter. */
export function canonicalTitle(target: string): string {
  return target
    .replace(/#.*/s, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .replace(/^./u, (first) => (first.toUpperCase().length === first.length ? first.toUpperCase() : first));
}
