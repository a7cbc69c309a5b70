import { AskfactsError, groupBy, seededRandom, shuffled, type Random } from '@askfacts/core';
import { ASSIGNERS, FOLDS } from './assign-parts.js';
import { PARTS, perPart, splitKey, type Part, type PerPart, type SplitKind, type Splittable } from './split-parts.js';

/** The sample sizes of Levy et al., section 6: rows in all, per template and per relation. */
export const PAPER_SAMPLE_SIZES: Readonly<Record<SplitKind, PerPart<number>>> = {
  entity: { train: 1_000_000, dev: 1000, test: 10_000 },
  template: { train: 1000, dev: 10, test: 50 },
  relation: { train: 10_000, dev: 50, test: 500 },
};

export interface SplitOptions {
  /** Default `entity`. */
  readonly by?: SplitKind;
  /** From 0 (the default) to 9. */
  readonly fold?: number;
  readonly seed?: number;
  /**
   * Samples at most this many rows of each stratum, half of them unanswerable where there are enough.
   * `true` stands for `PAPER_SAMPLE_SIZES`. By default nothing is sampled away.
   */
  readonly stratify?: boolean | PerPart<number>;
}

export interface Split<Example> extends PerPart<Example[]> {
  /** The number of rows left out because their sentence went to another part. */
  readonly withheld: number;
}

const SHARES: PerPart<number> = { train: 0.8, dev: 0.1, test: 0.1 };

/** Gives each sentence to one of the parts that want it: the one furthest below its share. */
function sentenceOwners(examples: readonly Splittable[], parts: readonly Part[], random: Random): Part[] {
  const owners = [...parts];
  const sizes = perPart(() => 0);
  const sentences = [...groupBy(examples.keys(), (row) => splitKey(examples[row]!, 'sentence')).values()];
  const contested: number[][] = [];
  for (const rows of sentences) {
    const part = parts[rows[0]!]!;
    if (rows.every((row) => parts[row] === part)) sizes[part] += rows.length;
    else contested.push(rows);
  }
  for (const rows of shuffled(contested, random)) {
    const [owner] = PARTS.filter((part) => rows.some((row) => parts[row] === part)).sort(
      (a, b) => sizes[a] / SHARES[a] - sizes[b] / SHARES[b],
    ) as [Part];
    for (const row of rows) {
      owners[row] = owner;
      if (parts[row] === owner) sizes[owner]++;
    }
  }
  return owners;
}

function sampleStrata<Example extends Splittable>(
  examples: readonly Example[],
  by: SplitKind,
  size: number,
  random: Random,
): Example[] {
  const strata = groupBy(shuffled(examples.keys(), random), (row) => {
    const { relation, template } = examples[row]!;
    return { entity: '', template: `${relation}\t${template}`, relation }[by];
  });
  const kept = new Set(
    [...strata.values()].flatMap((rows) => [
      ...rows.filter((row) => examples[row]!.answers.length > 0).slice(0, Math.ceil(size / 2)),
      ...rows.filter((row) => examples[row]!.answers.length === 0).slice(0, Math.floor(size / 2)),
    ]),
  );
  return examples.filter((_, row) => kept.has(row));
}

/**
 * Divides examples so that dev and test hold entities, templates or relations that training does not (Levy et al.,
 * section 6). In the first two kinds no sentence is in two parts either. Rows keep their order. Where there is too
 * little for three parts, training is filled first, then test.
 */
export function splitExamples<Example extends Splittable>(
  examples: readonly Example[],
  { by = 'entity', fold = 0, seed = 0, stratify = false }: SplitOptions = {},
): Split<Example> {
  if (!Number.isInteger(fold) || fold < 0 || fold >= FOLDS) {
    throw new AskfactsError('INVALID_OPTION', `there is no fold ${fold}. Give one from 0 to ${FOLDS - 1}.`);
  }
  const random = seededRandom(seed);
  const assigned = ASSIGNERS[by](examples, fold, random);
  const parts = examples.map((example) => assigned.get(splitKey(example, by)) ?? 'train');
  // A negative example borrows another relation's sentence, so a split by relation cannot keep sentences apart.
  const owners = by === 'relation' ? parts : sentenceOwners(examples, parts, random);
  const sizes = stratify === true ? PAPER_SAMPLE_SIZES[by] : stratify;
  return {
    ...perPart((part) => {
      const rows = examples.filter((_, row) => parts[row] === part && owners[row] === part);
      return sizes ? sampleStrata(rows, by, sizes[part], random) : rows;
    }),
    withheld: parts.filter((part, row) => part !== owners[row]).length,
  };
}
