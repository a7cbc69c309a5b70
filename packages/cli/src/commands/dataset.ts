import { Command, InvalidArgumentError, Option } from 'commander';
import type { SplitKind } from '@askfacts/evaluate';
import type { NegativeKind } from '@askfacts/negatives';
import { type DocumentFlags, withDocumentOptions } from '../document-options.js';
import { examples, wholeNumber } from '../options.js';
import { type SchemaFlags, withSchemaOptions } from '../schema-options.js';

export interface DatasetFlags extends SchemaFlags, DocumentFlags {
  readonly facts: readonly string[];
  readonly documents: readonly string[];
  readonly out: string;
  readonly entities?: string;
  readonly allSentences?: boolean;
  readonly anyDocument?: boolean;
  readonly pronouns?: boolean;
  readonly negatives: readonly NegativeKind[];
  readonly ratio: number;
  readonly questionsPerExample?: number;
  readonly split: SplitKind;
  readonly fold: number;
  readonly stratify?: boolean;
  readonly seed: number;
  readonly force?: boolean;
}

const KINDS: readonly NegativeKind[] = ['cross-relation', 'other-entity', 'reversed', 'distractor'];

function negativeKinds(value: string): readonly NegativeKind[] {
  if (value === 'all') return KINDS;
  return value.split(',').map((name) => {
    const kind = KINDS.find((each) => each === name.trim());
    if (!kind) throw new InvalidArgumentError(`Give "all", or some of ${KINDS.join(', ')}.`);
    return kind;
  });
}

function ratio(value: string): number {
  if (!/^\d*\.?\d+$/.test(value)) throw new InvalidArgumentError('Give a number, such as 0, 0.5 or 2.');
  return Number(value);
}

function atLeastOne(value: string): number {
  if (wholeNumber(value) < 1) throw new InvalidArgumentError('Give 1 or more.');
  return Number(value);
}

export function datasetCommand(): Command {
  const command = new Command('dataset')
    .description('make training and test examples from known facts and documents, with no labelling')
    .requiredOption(
      '-f, --facts <files...>',
      'CSV or TSV (subject,relation,object), N-Triples, Turtle, a Wikidata dump or WikiReading',
    )
    .requiredOption(
      '-d, --documents <inputs...>',
      "files, folders or Wikipedia dumps; a document's title, id or file name is its subject",
    )
    .requiredOption('-o, --out <folder>', 'where to write train.tsv, dev.tsv and test.tsv');
  withSchemaOptions(command)
    .option('-e, --entities <file>', 'other names of subjects and objects: a table of name and aliases')
    .option('--all-sentences', 'take every sentence that states a fact, not only the first')
    .option('--any-document', "look in every document, not only in the subject's own")
    .option('--pronouns', 'also find a subject through pronouns and short names (slower)')
    .addOption(
      new Option('--negatives <kinds>', `all, or some of ${KINDS.join(',')}`)
        .argParser(negativeKinds)
        .default([KINDS[0]], KINDS[0]),
    )
    .option('--ratio <number>', 'negatives for each answerable example', ratio, 1)
    .option(
      '--questions-per-example <count>',
      "pair an example with this many of its relation's questions (default: all)",
      atLeastOne,
    )
    .addOption(
      new Option('--split <kind>', 'what dev and test hold that training has not seen')
        .choices(['entity', 'template', 'relation'])
        .default('entity'),
    )
    .option('--fold <number>', 'which of the ten folds, from 0', wholeNumber, 0)
    .option('--stratify', "sample each part down to the paper's sizes, half of it unanswerable")
    .option('--seed <number>', 'the same seed gives the same files', wholeNumber, 0)
    .option('--force', 'replace files in the folder that are not zsRE rows');
  return withDocumentOptions(command)
    .addHelpText(
      'after',
      examples(
        'askfacts dataset --facts facts.csv --documents articles/ --schema schema.yaml --out data',
        'askfacts dataset --facts facts.ttl --documents news.jsonl --any-document --negatives all --out data',
        'askfacts dataset --facts wikidata.json.gz --documents enwiki.xml.bz2 --relations spouse,founded_by --out data',
      ),
    )
    .action(async (flags: DatasetFlags) => (await import('./dataset-run.js')).runDataset(flags));
}
