import { groupBy } from '@askfacts/core';
import { escape } from 'html-escaper';
import { reportTables, type ReportTable } from './report-tables.js';
import { MISTAKE_KINDS, type Mistake, type Report } from './report.js';

export interface RenderOptions {
  readonly title?: string;
  /** How many mistakes of each kind the page shows, the most confident first. Default 100. */
  readonly mistakesPerKind?: number;
}

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --muted: color-mix(in srgb, CanvasText 65%, Canvas); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.6rem; margin-bottom: 0; overflow-wrap: anywhere; }
h2 { font-size: 1.1rem; margin: 1.5rem 0 0.4rem; }
.row { display: flex; flex-wrap: wrap; gap: 0 1.5rem; justify-content: space-between; }
.row section { flex: 1 1 18rem; overflow-x: auto; }
.row section.wide { flex: 2 1 34rem; }
figure { margin: 1.5rem 0 0; width: 340px; }
figure svg { font-size: 12px; margin-bottom: 0.5rem; }
figcaption, .note, small { color: var(--muted); font-size: 0.85rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap; }
th:first-child, td:first-child { text-align: left; white-space: normal; padding-left: 0; }
summary { cursor: pointer; padding: 0.4rem 0; }
article { border-top: 1px solid var(--line); padding: 0.6rem 0; overflow-wrap: anywhere; }
article p { margin: 0.15rem 0; }
mark { background: #f59e0b55; color: inherit; border-radius: 2px; }`;

function table({ title, headings, rows }: ReportTable): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escape(cell)}</${tag}>`).join('')}</tr>`;
  const body = rows.map((cells) => row('td', cells)).join('\n');
  const width = headings.length > 3 ? ' class="wide"' : '';
  return `<section${width}><h2>${escape(title)}</h2><table>${row('th', headings)}${body}</table></section>`;
}

function markedContext({ context = '', marks = [] }: Mistake): string {
  let html = '';
  let done = 0;
  for (const { start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    if (start < done || end <= start) continue;
    html += `${escape(context.slice(done, start))}<mark>${escape(context.slice(start, end))}</mark>`;
    done = end;
  }
  return html + escape(context.slice(done));
}

function article(mistake: Mistake): string {
  const { relation, subject, question, predicted, gold, confidence, document } = mistake;
  const values = (list: readonly string[]): string => (list.length > 0 ? escape(list.join('; ')) : '<i>nothing</i>');
  const details = [question, document, confidence === undefined ? '' : `confidence ${confidence.toFixed(2)}`];
  return `<article>
<p><b>${escape(`${subject} · ${relation}`)}</b> <small>${escape(details.filter(Boolean).join(' · '))}</small></p>
<p>${markedContext(mistake)}</p>
<p><small>Given:</small> ${values(predicted)} &ensp; <small>Gold:</small> ${values(gold)}</p>
</article>`;
}

function mistakeSections(mistakes: readonly Mistake[], limit: number): string[] {
  return [...groupBy(mistakes, ({ kind }) => kind)].map(([kind, all], index) => {
    const shown = all.slice(0, limit);
    const count = shown.length < all.length ? `the first ${shown.length} of ${all.length}` : all.length;
    const summary = `<summary><b>${kind}</b> (${count}) <small>${MISTAKE_KINDS[kind]}</small></summary>`;
    return `<details${index === 0 ? ' open' : ''}>${summary}${shown.map(article).join('\n')}</details>`;
  });
}

/** One HTML page that needs no other file, no script and no network. */
export async function renderReport(
  report: Report,
  { title = 'Evaluation', mistakesPerKind = 100 }: RenderOptions = {},
): Promise<string> {
  // The plotting library is slow to load, and most callers only want scores.
  const { plotReport } = await import('./report-plots.js');
  const figures = plotReport(report).map(
    ({ svg, caption }) => `<figure>${svg}<figcaption>${caption}</figcaption></figure>`,
  );
  const tables = reportTables(report).map(table);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="askfacts">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<h1>${escape(title)}</h1>
<p class="note">${escape(report.notes.join(' '))}</p>
<div class="row">${tables.slice(0, 2).join('\n')}</div>
<div class="row">${figures.join('\n')}</div>
${tables[2] ?? ''}
<div class="row">${tables.slice(3).join('\n')}</div>
<h2>Mistakes in context</h2>
${mistakeSections(report.mistakes, mistakesPerKind).join('\n') || '<p>None.</p>'}
</html>
`;
}
