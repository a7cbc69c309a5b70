import { align } from '@askfacts/align';
import {
  AskfactsError,
  collect,
  groupBy,
  nameKey,
  parseSchema,
  type RelationSettings,
  type SlotExample,
} from '@askfacts/core';
import { formatSchema, readGoldFacts, readSlotExamples } from '@askfacts/formats';
import { suggestTemplates, type Suggestion } from '@askfacts/querify';
import { loadDocuments } from '../document-options.js';
import { writeOutput } from '../output.js';
import { statusLine } from '../progress.js';
import { lazyReader } from '../reader-options.js';
import { checkNewFile, printRows } from '../rows-output.js';
import { printable } from '../table.js';
import { listed } from './dataset-report.js';
import type { SuggestFlags } from './suggest.js';
import { VERDICT_COLUMNS } from './verdict-columns.js';

/** Each further question costs a pass of the reader wherever the first leaves doubt. */
const QUESTIONS_IN_SCHEMA = 2;

/** The rows of the named relation, or of all. A file of one relation serves whatever that is called. */
function byRelation<Row extends { relation: string }>(
  rows: Row[],
  name: string | undefined,
  file: string,
): Map<string, Row[]> {
  const groups = groupBy(rows, ({ relation }) => relation);
  if (groups.size === 0) throw new AskfactsError('INVALID_INPUT', 'there are no rows in it.', { file });
  if (name === undefined) return groups;
  const own = groups.size === 1 ? rows : rows.filter(({ relation }) => nameKey(relation) === nameKey(name));
  if (own.length > 0) return new Map([[name, own.map((row) => ({ ...row, relation: name }))]]);
  throw new AskfactsError('NOT_FOUND', `no row has the relation "${name}". It has ${listed([...groups.keys()])}.`, {
    file,
  });
}

async function loadExamples(name: string | undefined, flags: SuggestFlags): Promise<Map<string, SlotExample[]>> {
  const { examples, facts, documents } = flags;
  if (examples !== undefined) return byRelation(await readSlotExamples(examples, name), name, examples);
  if (facts === undefined || documents === undefined) {
    throw new AskfactsError('INVALID_OPTION', 'Give sentences with --examples, or both --facts and --documents.');
  }
  const known = byRelation(await collect(readGoldFacts(facts)), name, facts);
  const aligned = await align([...known.values()].flat(), loadDocuments(documents, flags), { documents: 'any' });
  const found = groupBy(aligned.examples, ({ relation }) => relation);
  return new Map([...known.keys()].map((relation) => [relation, found.get(relation) ?? []]));
}

export async function runSuggest(name: string | undefined, flags: SuggestFlags): Promise<void> {
  if (name === undefined && (flags.alias ?? flags.try)) {
    throw new AskfactsError('INVALID_OPTION', '--alias and --try belong to one relation. Name it.');
  }
  await checkNewFile(flags.out, flags.force);
  const options = { count: flags.count, sampleSize: flags.sample, seed: flags.seed, candidates: flags.try };
  const rows: Suggestion[] = [];
  const relations = new Map<string, RelationSettings>();
  const reader = lazyReader(flags);
  const status = statusLine((relation: string) => `Trying questions for ${printable(relation)}`);
  try {
    for (const [relation, examples] of await loadExamples(name, flags)) {
      if (examples.every(({ answers }) => answers.length === 0)) {
        console.error(`Skipped ${printable(relation)}: no sentence holds both a subject and its object.`);
        continue;
      }
      status.update(relation);
      const { questions, object } = await suggestTemplates(
        { name: relation, aliases: flags.alias, examples },
        reader,
        options,
      );
      status.clear();
      rows.push(...questions);
      const kept = questions
        .filter(({ passed, right }, rank) => (rank === 0 ? right > 0 : passed))
        .slice(0, QUESTIONS_IN_SCHEMA);
      if (kept.length > 0) relations.set(relation, { questions: kept.map(({ template }) => template), object });
      if (!questions.some(({ passed }) => passed)) {
        const fate = flags.out !== undefined && kept.length === 0 ? ', so the schema leaves it out' : '';
        console.error(
          `No question for ${printable(relation)} passed${fate}. Check that its sentences state it, or add --alias or --try.`,
        );
      }
    }
  } finally {
    status.clear();
    await reader.close();
  }
  await printRows(rows, [
    ...VERDICT_COLUMNS,
    { heading: 'false answers', cell: ({ falseAnswers, probes }: Suggestion) => `${falseAnswers} of ${probes}` },
  ]);
  if (relations.size === 0) throw new AskfactsError('NOT_FOUND', 'No question found any of the answers.');
  if (flags.out === undefined) return;
  await writeOutput([formatSchema(parseSchema({ relations: Object.fromEntries(relations) }))], flags.out);
  console.error(`Wrote ${flags.out}.`);
}
