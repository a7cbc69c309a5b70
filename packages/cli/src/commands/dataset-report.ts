import { join } from 'node:path';
import type { Outcome, RelationReport } from '@askfacts/align';
import { AskfactsError, type SlotExample } from '@askfacts/core';
import { PARTS, perPart } from '@askfacts/evaluate';
import { counted } from '../progress.js';
import { printRows } from '../rows-output.js';
import { printable } from '../table.js';
import type { DatasetFlags } from './dataset.js';

type DatasetReport = RelationReport & { readonly examples: number; readonly negatives: number };

const HEADINGS: Readonly<Record<keyof DatasetReport, string>> = {
  relation: 'relation',
  facts: 'facts',
  aligned: 'aligned',
  unnamed: 'unnamed',
  noDocument: 'no document',
  subjectNotFound: 'no subject',
  objectNotFound: 'no object',
  neverTogether: 'apart',
  examples: 'examples',
  negatives: 'negatives',
};

/** What a run has made so far. */
export class Tally {
  readonly examples = new Map<string, number>();
  readonly negatives = new Map<string, number>();
  readonly rows = perPart(() => 0);
  withheld = 0;

  count(examples: readonly SlotExample[]): void {
    for (const { relation, answers } of examples) {
      const counts = answers.length > 0 ? this.examples : this.negatives;
      counts.set(relation, (counts.get(relation) ?? 0) + 1);
    }
  }
}

function total<Key extends string>(report: readonly Record<Key, number>[], key: Key): number {
  return report.reduce((sum, row) => sum + row[key], 0);
}

/** The commonest reason why facts were not aligned, and what to do about it. */
function mainObstacle(report: readonly RelationReport[], { anyDocument, pronouns }: DatasetFlags): string {
  const advice: Record<Exclude<Outcome, 'aligned'>, string> = {
    unnamed: 'the subject or object is an id with no label. Add the file that holds the labels to --facts.',
    noDocument:
      "no document has the subject's name as its title, id or file name. Add --any-document to look in all of them.",
    subjectNotFound: `${anyDocument ? 'no document names the subject' : 'the subject is not named in its document'}. List its other names with --entities.`,
    objectNotFound: "the subject's document does not hold the object. List its other names with --entities.",
    neverTogether: `no sentence holds both subject and object.${pronouns ? '' : ' Add --pronouns to follow "she", "it" and short names.'}`,
  };
  const [worst] = (Object.keys(advice) as (keyof typeof advice)[]).sort((a, b) => total(report, b) - total(report, a));
  return `For ${counted(total(report, worst!), 'fact')}, ${advice[worst!]}`;
}

const LISTED_NAMES = 8;

export function listed(names: readonly string[]): string {
  const rest = names.length - LISTED_NAMES;
  return names.slice(0, LISTED_NAMES).map(printable).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export function describeUnmatched(unmatched: ReadonlyMap<string, number>, source: string): string {
  const commonest = [...unmatched].sort((a, b) => b[1] - a[1]);
  const facts = commonest.reduce((sum, [, count]) => sum + count, 0);
  return `Left out ${counted(facts, 'fact')} whose relation is not in the ${source}: ${listed(commonest.map(([name]) => name))}.`;
}

const SPLIT_UNITS = { entity: 'entities', template: 'questions', relation: 'relations' };

/** Prints the table of relations and the summary. Fails if nothing was aligned. */
export async function printReport(
  alignment: readonly RelationReport[],
  tally: Tally,
  flags: DatasetFlags,
): Promise<void> {
  const report = alignment.map((row) => ({
    ...row,
    examples: tally.examples.get(row.relation) ?? 0,
    negatives: tally.negatives.get(row.relation) ?? 0,
  }));
  const keys = Object.keys(HEADINGS) as (keyof DatasetReport)[];
  await printRows(
    report,
    keys.map((key) => ({ heading: HEADINGS[key], cell: (row) => row[key] })),
  );

  const [aligned, facts] = [total(report, 'aligned'), total(report, 'facts')];
  const [examples, negatives] = [total(report, 'examples'), total(report, 'negatives')];
  if (aligned === 0)
    throw new AskfactsError('NOT_FOUND', `No fact was found in the documents. ${mainObstacle(report, flags)}`);
  console.error(
    `Aligned ${aligned.toLocaleString('en')} of ${counted(facts, 'fact')}: ${counted(examples, 'example')} and ${counted(negatives, 'negative')}.`,
  );
  if (aligned < facts) console.error(mainObstacle(report, flags));
  if (negatives < Math.floor(flags.ratio * examples)) {
    const hint = flags.negatives.length === 1 ? ' Add --negatives all for more kinds.' : '';
    console.error(`The documents give no more negatives, so they fall short of the ratio.${hint}`);
  }
  if (tally.withheld > 0)
    console.error(`Left out ${counted(tally.withheld, 'example')} whose sentence is in another part.`);
  for (const part of PARTS) {
    const why = tally.rows[part] === 0 ? `: there are too few ${SPLIT_UNITS[flags.split]} to fill three parts` : '';
    console.error(`Wrote ${counted(tally.rows[part], 'row')} to ${join(flags.out, `${part}.tsv`)}${why}.`);
  }
}
