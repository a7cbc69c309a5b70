import { createHash } from 'node:crypto';
import type { MarkedFact, MergedEntity, MergedFact } from '@askfacts/core';
import { escapeMarkup } from './escape-markup.js';
import type { MergedFacts } from './merged-facts.js';
import { SCRIPT, STYLE } from './report-assets.js';

const allow = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

function opening(): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allow(STYLE)}; script-src ${allow(SCRIPT)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Knowledge base</title>
<style>${STYLE}</style>
<h1>Knowledge base</h1>
<input type="search" aria-label="Filter" placeholder="Filter by name, relation or evidence">
<main>
`;
}

function highlighted(fact: MarkedFact): string {
  const { text, start } = fact.evidence;
  let html = '';
  let done = 0;
  for (const role of (['subject', 'object'] as const).toSorted((a, b) => fact[a].start - fact[b].start)) {
    const [from, to] = [Math.max(done, fact[role].start - start), fact[role].end - start];
    if (to <= from) continue;
    html += `${escapeMarkup(text.slice(done, from))}<mark class="${role}">${escapeMarkup(text.slice(from, to))}</mark>`;
    done = to;
  }
  return html + escapeMarkup(text.slice(done));
}

function quotation(fact: MarkedFact): string {
  const { document, evidence, confidence, mark } = fact;
  const notes = [document, evidence.page && `page ${evidence.page}`, confidence.toFixed(2), mark && `marked ${mark}`];
  return `<blockquote>${highlighted(fact)}<cite>${escapeMarkup(notes.filter(Boolean).join(' · '))}</cite></blockquote>`;
}

function heading({ name, type, aliases }: MergedEntity): string {
  const notes = aliases.length > 0 ? `${type}, also ${aliases.join('; ')}` : type;
  return `<h2>${escapeMarkup(name)} <small>${escapeMarkup(notes)}</small></h2>`;
}

function row({ relation, object, confidence, conflicts, mark, evidence }: MergedFact): string {
  const warning = conflicts.length > 0 ? `conflicts with ${conflicts.join('; ')}` : '';
  const cells = [
    escapeMarkup(relation),
    escapeMarkup(object.name) + (warning && ` <small class="warn">${escapeMarkup(warning)}</small>`),
    escapeMarkup(mark ?? confidence.toFixed(2)),
  ];
  const summary = cells.map((cell) => `<span>${cell}</span>`).join(' ');
  return `<details><summary>${summary}</summary>${evidence.map(quotation).join('')}</details>\n`;
}

/** One page that needs no other file. Its policy lets no script run but its own filter. */
export async function* formatReport(facts: MergedFacts): AsyncGenerator<string> {
  yield opening();
  let subject: string | undefined;
  let [subjects, total] = [0, 0];
  for await (const fact of facts) {
    if (fact.subject.id !== subject) yield `${subjects++ > 0 ? '</section>' : ''}<section>${heading(fact.subject)}\n`;
    subject = fact.subject.id;
    total++;
    yield row(fact);
  }
  const totals = `${counted(total, 'fact')} about ${counted(subjects, 'subject')}. Open a fact to see its evidence.`;
  yield `${total > 0 ? '</section>' : ''}</main>\n<p id="totals">${totals}</p>\n<script>${SCRIPT}</script>\n</html>\n`;
}
