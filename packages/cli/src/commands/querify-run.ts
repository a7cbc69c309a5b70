import {
  AskfactsError,
  collect,
  groupBy,
  parseSchema,
  type ReadingExample,
  type Schema,
  type SlotExample,
} from '@askfacts/core';
import {
  formatCollectionTasks,
  formatSchema,
  formatVerificationTasks,
  readGivenAnswers,
  readSlotExamples,
  readWrittenQuestions,
} from '@askfacts/formats';
import {
  collectedTemplates,
  collectionTasks,
  forwardTemplates,
  judgeGivenAnswers,
  verificationTasks,
  verifyTemplates,
  type SkippedRelation,
  type Verdict,
} from '@askfacts/querify';
import { writeOutput } from '../output.js';
import { counted } from '../progress.js';
import { lazyReader } from '../reader-options.js';
import { checkNewFile, printRows } from '../rows-output.js';
import { hasSchema, loadSchema } from '../schema-options.js';
import { printable } from '../table.js';
import type { CollectFlags, VerifyFlags } from './querify.js';
import { VERDICT_COLUMNS } from './verdict-columns.js';

/** Without it, Excel takes the file for a legacy encoding and garbles the sentences by which rows are read back. */
const BYTE_ORDER_MARK = '\ufeff';

function reportSkipped<Task>({ tasks, skipped }: { tasks: Task[]; skipped: SkippedRelation[] }): Task[] {
  for (const { relation, reason } of skipped) console.error(`Skipped ${printable(relation)}: ${reason}.`);
  if (tasks.length > 0) return tasks;
  throw new AskfactsError(
    'NOT_FOUND',
    'There are no tasks. If the relations have too few examples, lower --min-examples.',
  );
}

async function writeTasks(csv: string, count: number, path?: string): Promise<void> {
  await writeOutput([path === undefined ? csv : BYTE_ORDER_MARK + csv], path);
  console.error(`Wrote ${counted(count, 'task')}${path === undefined ? '' : ` to ${path}`}.`);
}

export async function runCollect(file: string, flags: CollectFlags): Promise<void> {
  await checkNewFile(flags.out, flags.force);
  const tasks = reportSkipped(collectionTasks(await readSlotExamples(file), flags));
  await writeTasks(formatCollectionTasks(tasks), tasks.length, flags.out);
}

async function loadTasks(
  examples: SlotExample[],
  schema: Schema | undefined,
  flags: VerifyFlags,
): Promise<ReadingExample[]> {
  const templates = new Map(
    Object.entries(schema?.relations ?? {}).map(([name, own]) => [name, forwardTemplates(own)]),
  );
  if (flags.collected !== undefined) {
    const collected = collectedTemplates(
      await collect(readWrittenQuestions(flags.collected)),
      new Set(examples.map(({ relation }) => relation)),
    );
    for (const { line, question, reason } of collected.unusable) {
      console.error(`${flags.collected}:${line}: left out "${printable(question)}": ${reason}.`);
    }
    if (collected.templates.size === 0) {
      throw new AskfactsError('INVALID_INPUT', 'no usable question is filled in.', { file: flags.collected });
    }
    for (const [name, own] of collected.templates)
      templates.set(name, [...new Set([...(templates.get(name) ?? []), ...own])]);
  }
  return reportSkipped(verificationTasks(examples, templates, flags));
}

async function reportVerdicts(verdicts: readonly Verdict[], given: Schema | undefined, out?: string): Promise<void> {
  await printRows(verdicts, VERDICT_COLUMNS);
  const passed = verdicts.filter((verdict) => verdict.passed);
  console.error(`${passed.length} of ${counted(verdicts.length, 'question')} passed.`);
  if (out === undefined) return;
  if (passed.length === 0)
    throw new AskfactsError('NOT_FOUND', 'not written, since no question passed.', { file: out });
  const relations = [...groupBy(passed, ({ relation }) => relation)].map(([name, own]) => [
    name,
    { ...given?.relations[name], questions: own.map(({ template }) => template) },
  ]);
  await writeOutput([formatSchema(parseSchema({ relations: Object.fromEntries(relations) }))], out);
  console.error(`Wrote ${out}.`);
}

export async function runVerify(file: string, flags: VerifyFlags): Promise<void> {
  if (!hasSchema(flags) && (flags.collected ?? flags.answers) === undefined) {
    throw new AskfactsError('INVALID_OPTION', 'Say what to verify: --collected, --schema, --relations or --answers.');
  }
  await checkNewFile(flags.export ?? flags.out, flags.force);
  const schema = hasSchema(flags) ? await loadSchema(flags) : undefined;
  const names = Object.keys(schema?.relations ?? {});
  const examples = await readSlotExamples(file, names.length === 1 ? names[0] : undefined);
  if (flags.answers !== undefined) {
    return reportVerdicts(
      judgeGivenAnswers(await collect(readGivenAnswers(flags.answers)), examples),
      schema,
      flags.out,
    );
  }
  const tasks = await loadTasks(examples, schema, flags);
  if (flags.export !== undefined) return writeTasks(formatVerificationTasks(tasks), tasks.length, flags.export);
  const reader = lazyReader(flags);
  await reportVerdicts(await verifyTemplates(tasks, reader).finally(() => reader.close()), schema, flags.out);
}
