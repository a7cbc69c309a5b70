import { basename, extname } from 'node:path';
import { AskfactsError, collect } from '@askfacts/core';
import { evaluateAnswers, evaluateFacts, renderReport, reportTables, type Report } from '@askfacts/evaluate';
import { holdsZsreRows, readAnswers, readExamples, readFacts, readGoldFacts, readSchema } from '@askfacts/formats';
import { nameOf } from '@askfacts/io';
import { catalogueEntry } from '@askfacts/querify';
import { mistakeTable } from '../mistake-table.js';
import { checkOutput, writeOutput } from '../output.js';
import { formatTable } from '../table.js';
import type { EvaluateFlags } from './evaluate.js';

const REPORT_OPENING = /^\{\s*"version": \d+,\s*"kind": "(?:answers|facts)"|<meta name="generator" content="askfacts">/;

const isJson = (path: string): boolean => extname(path).toLowerCase() === '.json';

async function scoreAnswers(run: string, { gold, baseline, report, ...options }: EvaluateFlags): Promise<Report> {
  return evaluateAnswers(await collect(readExamples(gold)), await collect(readAnswers(run)), {
    ...options,
    baseline: baseline === undefined ? undefined : await collect(readAnswers(baseline)),
    breakdown: report !== undefined,
  });
}

async function scoreFacts(run: string, { gold, baseline, schema, ...options }: EvaluateFlags): Promise<Report> {
  const known = await collect(readGoldFacts(gold));
  if (known.length === 0) throw new AskfactsError('INVALID_INPUT', 'there are no facts in it.', { file: gold });
  const symmetric =
    schema === undefined
      ? [...new Set(known.map(({ relation }) => relation))].filter((name) => catalogueEntry(name)?.symmetric)
      : Object.entries((await readSchema(schema)).relations).flatMap(([name, { symmetric }]) =>
          symmetric ? name : [],
        );
  return evaluateFacts(known, await collect(readFacts(run)), {
    ...options,
    symmetric,
    baseline: baseline === undefined ? undefined : await collect(readFacts(baseline)),
  });
}

function summaryOf(report: Report): string {
  if (!process.stdout.isTTY) {
    const baseline = report.baseline && { ...report.baseline, curve: undefined };
    return `${JSON.stringify({ ...report, baseline, curve: undefined, mistakes: undefined })}\n`;
  }
  const tables = reportTables(report).map(({ headings, rows }) =>
    formatTable(
      rows,
      headings.map((heading, at) => ({ heading, cell: (row) => row[at]! })),
    ),
  );
  return [...tables, mistakeTable(report.mistakes)].filter(Boolean).join('\n');
}

export async function runEvaluate(run: string, flags: EvaluateFlags): Promise<void> {
  if (flags.gold === '-' || flags.baseline === '-') {
    throw new AskfactsError('INVALID_OPTION', 'Only the run can come from standard input. Give the others as files.');
  }
  for (const path of flags.report ?? []) {
    if (!/\.(?:json|html?)$/i.test(path)) {
      throw new AskfactsError('INVALID_OPTION', "a report's name must end in .html or .json.", { file: path });
    }
    await checkOutput(path, REPORT_OPENING, flags.force);
  }
  const report = await ((await holdsZsreRows(flags.gold)) ? scoreAnswers : scoreFacts)(run, flags);
  const title = `${basename(nameOf(run))} against ${basename(flags.gold)}`;
  for (const path of flags.report ?? []) {
    await writeOutput(
      [isJson(path) ? `${JSON.stringify(report, undefined, 2)}\n` : await renderReport(report, { title })],
      path,
    );
  }
  await writeOutput([summaryOf(report)]);
  for (const note of report.notes) console.error(note);
  if (flags.report) console.error(`Wrote ${flags.report.join(' and ')}.`);
}
