import { AskfactsError, groupBy, shuffled, type Random } from '@askfacts/core';
import { splitKey, type Part, type SplitKind, type Splittable } from './split-parts.js';

export const FOLDS = 10;

/** Maps each entity, template or relation to its part. */
type Assigner = (examples: readonly Splittable[], fold: number, random: Random) => Map<string, Part>;

/** One shuffle serves every fold, each starting a tenth further on, so that the folds hold out different things. */
function foldOrder(keys: Iterable<string>, fold: number, random: Random): string[] {
  const order = shuffled([...keys].sort(), random);
  const start = order.length < FOLDS ? fold % order.length : Math.floor((fold * order.length) / FOLDS);
  return [...order.slice(start), ...order.slice(0, start)];
}

/** Maps each entity to the leader of all those that are linked to it through shared sentences. */
function linkedEntities(examples: readonly Splittable[]): (entity: string) => string {
  const parents = new Map<string, string>();
  const leaderOf = (entity: string): string => {
    let leader = entity;
    for (let parent = parents.get(leader); parent !== undefined; parent = parents.get(leader)) {
      parents.set(leader, parents.get(parent) ?? parent);
      leader = parent;
    }
    return leader;
  };
  const owners = new Map<string, string>();
  for (const example of examples) {
    const sentence = splitKey(example, 'sentence');
    const entity = splitKey(example, 'entity');
    const owner = owners.get(sentence);
    if (owner === undefined) owners.set(sentence, entity);
    else if (owner !== entity) {
      const [first, second] = [leaderOf(owner), leaderOf(entity)].sort() as [string, string];
      if (first !== second) parents.set(second, first);
    }
  }
  return leaderOf;
}

/** A tenth of the rows each for dev and test. Entities that share a sentence stay together where that leaves enough. */
const byEntity: Assigner = (examples, fold, random) => {
  const entities = examples.map((example) => splitKey(example, 'entity'));
  const quota = examples.length / FOLDS;
  const linked = groupBy(entities, linkedEntities(examples));
  const isWeb = (group: string[]): boolean => group.length > 2 * quota && group.some((entity) => entity !== group[0]);
  const loose = new Map([...linked].filter(([, group]) => !isWeb(group)));
  const looseRows = [...loose.values()].reduce((sum, group) => sum + group.length, 0);
  const keepLinked = loose.size === linked.size || (loose.size >= 2 && looseRows >= 2 * quota);
  const groups = keepLinked ? loose : groupBy(entities, (entity) => entity);

  const waiting = foldOrder(groups.keys(), fold, random).reverse();
  const keptForTraining = keepLinked && loose.size < linked.size ? 0 : 1;
  const parts = new Map<string, Part>();
  for (const part of ['test', 'dev'] as const) {
    for (let rows = 0; rows < quota;) {
      const keptForDev = part === 'test' && rows > 0 ? 1 : 0;
      if (waiting.length <= keptForTraining + keptForDev) break;
      const group = groups.get(waiting.pop()!)!;
      for (const entity of group) parts.set(entity, part);
      rows += group.length;
    }
  }
  return parts;
};

/** Each relation gives one template to test and one to dev, as long as it keeps one for training. */
const byTemplate: Assigner = (examples, fold, random) => {
  const parts = new Map<string, Part>();
  const relations = groupBy(examples, (example) => splitKey(example, 'relation'));
  for (const relation of [...relations.keys()].sort()) {
    const templates = new Set(relations.get(relation)!.map((example) => splitKey(example, 'template')));
    // Two relations can share a wording, which then stays in the part that it was first given.
    const filled = new Set([...templates].map((template) => parts.get(template)));
    const free = foldOrder(templates, fold, random).filter((template) => !parts.has(template));
    const keptForTraining = filled.has('train') ? 0 : 1;
    for (const part of ['test', 'dev'] as const) {
      if (!filled.has(part) && free.length > keptForTraining) parts.set(free.shift()!, part);
    }
    for (const template of free) parts.set(template, 'train');
  }
  if (examples.length > 0 && ![...parts.values()].includes('test')) {
    throw new AskfactsError('INVALID_OPTION', 'a split by template needs a relation with two or more questions.');
  }
  return parts;
};

/** The paper's 84, 12 and 24 of 120 relations, in proportion. */
const byRelation: Assigner = (examples, fold, random) => {
  const relations = foldOrder(new Set(examples.map((example) => splitKey(example, 'relation'))), fold, random);
  if (relations.length === 1) {
    throw new AskfactsError('INVALID_OPTION', 'a split by relation needs two or more relations. Split by entity.');
  }
  const test = Math.max(1, Math.round(relations.length * 0.2));
  const dev = relations.length < 3 ? 0 : Math.max(1, Math.round(relations.length * 0.1));
  return new Map(relations.slice(0, test + dev).map((relation, index) => [relation, index < test ? 'test' : 'dev']));
};

/** What an assigner leaves out of its map is for training. */
export const ASSIGNERS: Readonly<Record<SplitKind, Assigner>> = {
  entity: byEntity,
  template: byTemplate,
  relation: byRelation,
};
