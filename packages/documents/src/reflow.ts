import { groupBy } from '@askfacts/core';
import { createHyphenJudge } from './hyphens.js';

/** In points, with `y` growing up the page. */
export interface PrintedLine {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  readonly y: number;
  readonly size: number;
}

export interface PagedText {
  readonly text: string;
  readonly pageStarts: number[];
}

type Page = readonly PrintedLine[];

const PAGE_NUMBER = /^[-– ]*(page )?\d{1,4}( ?(of|\/) ?\d{1,4})?[-– ]*$/i;
/** A page number at either end of a line that is no sentence. */
const FOLIO = /^\d{1,3}(?= .*[^.]$)|(?<= )\d{1,3}(?=( of \d+)?$)/;
const BULLET = /^([•◦▪‣●■*\uF0B7\uF0A7]|[-–] |\(?\d{1,2}[.)] )/;
const SENTENCE_END = /[.!?:]["'”’)]?$/;

const width = ({ left, right }: PrintedLine): number => right - left;

function quantile(values: number[], share: number): number | undefined {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)];
}

/** The top and bottom lines, if they stand well apart from the rest. */
function marginLines(page: Page): PrintedLine[] {
  const byHeight = page.toSorted((a, b) => b.y - a.y);
  return [byHeight, byHeight.toReversed()].flatMap((lines) => {
    const edge = lines.slice(0, 3).filter(({ y, size }) => Math.abs(y - lines[0]!.y) < 1.5 * size);
    const next = lines[edge.length];
    return next && Math.abs(next.y - edge.at(-1)!.y) > 2 * Math.min(next.size, edge[0]!.size) ? edge : [];
  });
}

/** Page numbers and running heads would land in the middle of sentences. The first use of a head is kept. */
function withoutRunningLines(pages: readonly Page[]): Page[] {
  const margins = pages.flatMap((page, number) => marginLines(page).map((line) => ({ line, number })));
  // Heads are alike if they read the same, or open or close with a number that keeps step with the pages.
  const sameText = groupBy(margins, ({ line }) => line.text);
  const sameStep = groupBy(margins, ({ line, number }) => Number(FOLIO.exec(line.text)?.[0]) - number);
  sameStep.delete(NaN);
  const running = new Set(margins.map(({ line }) => line).filter(({ text }) => PAGE_NUMBER.test(text)));
  for (const group of [...sameText.values(), ...sameStep.values()]) {
    if (group.length < Math.max(2, pages.length / 3)) continue;
    for (const [at, { line, number }] of group.entries()) {
      const topsFirstPage = at === 0 && number === 0 && pages[0]!.every(({ y }) => y <= line.y);
      if (!topsFirstPage) running.add(line);
    }
  }
  return pages.map((page) => page.filter((line) => !running.has(line)));
}

interface Layout {
  /** The usual distance between lines, as a multiple of the type size. */
  readonly leading: number;
  readonly columnWidth: number;
}

function layoutOf(pages: readonly Page[]): Layout {
  const steps = pages.flatMap((page) => page.slice(1).map((line, at) => (page[at]!.y - line.y) / line.size));
  const leadings = steps.filter((step) => step > 0.8 && step < 2.5);
  return { leading: quantile(leadings, 0.25) ?? 1.2, columnWidth: quantile(pages.flat().map(width), 0.75) ?? 0 };
}

function startsParagraph(line: PrintedLine, previous: PrintedLine, layout: Layout, isSamePage: boolean): boolean {
  if (Math.abs(line.size - previous.size) > 0.12 * line.size || BULLET.test(line.text)) return true;
  const hasEnded = SENTENCE_END.test(previous.text);
  if (!hasEnded && /^\p{Ll}/u.test(line.text)) return false;
  const drop = isSamePage ? (previous.y - line.y) / line.size : 0;
  const isIndented = drop > 0 && line.left - previous.left > 0.8 * line.size;
  const isShort = width(previous) < (hasEnded ? 0.85 : 0.6) * layout.columnWidth && !/[-,]$/.test(previous.text);
  return drop > 1.25 * layout.leading || isShort || (hasEnded && isIndented);
}

/** Turns printed lines back into paragraphs, across columns and pages. */
export function reflow(printed: readonly Page[]): PagedText {
  const pages = withoutRunningLines(printed);
  const layout = layoutOf(pages);
  const keepsHyphen = createHyphenJudge(pages.flat().map(({ text }) => text));
  const parts: string[] = [];
  const pageStarts: number[] = [];
  let length = 0;
  let previous: PrintedLine | undefined;

  function ending(last: PrintedLine, line: PrintedLine, isSamePage: boolean): string {
    if (last.text.endsWith('\u00AD')) return last.text.slice(0, -1);
    if (startsParagraph(line, last, layout, isSamePage)) return `${last.text}\n\n`;
    if (!/\S[-‐]$/.test(last.text)) return `${last.text} `;
    // "pre- and post-war"
    if (/^(and|or) /.test(line.text) && /^\w+ \S+-/.test(line.text)) return `${last.text} `;
    return keepsHyphen(last.text.slice(0, -1), line.text) ? last.text : last.text.slice(0, -1);
  }

  for (const [number, page] of pages.entries()) {
    for (const line of page) {
      if (previous) {
        parts.push(ending(previous, line, line !== page[0]));
        length += parts.at(-1)!.length;
      }
      while (pageStarts.length <= number) pageStarts.push(length);
      previous = line;
    }
  }
  const text = parts.join('') + (previous?.text ?? '');
  while (pageStarts.length < pages.length) pageStarts.push(text.length);
  return { text, pageStarts };
}
