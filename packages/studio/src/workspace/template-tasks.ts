import { AskfactsError, groupBy, parseSchema, queryOf } from '@askfacts/core';
import type { Fact, Reader, ReadingExample, SlotExample } from '@askfacts/core';
import { collectionTasks, judgeTemplates, templateOf, verificationTasks, verifyTemplates } from '@askfacts/querify';
import type { CollectedTemplate, Results } from '../protocol.js';
import type { FactTable } from './fact-table.js';
import type { Tables } from './tables.js';

/** With this many facts marked right, the unmarked ones are left out of the examples. */
const ENOUGH_MARKS = 10;
/** The paper asks for 100 examples. A person trying things out works with what there is. */
const POOL = { minExamples: 1 };

function examplesFrom(facts: readonly Fact[]): SlotExample[] {
  const entityOf = ({ subject, evidence }: Fact): string =>
    evidence.text.includes(subject.value) ? subject.value : subject.text;
  return [...groupBy(facts, (fact) => `${entityOf(fact)}\0${fact.evidence.text}`).values()].map((group) => ({
    relation: group[0]!.relation,
    entity: entityOf(group[0]!),
    sentence: group[0]!.evidence.text,
    answers: [...new Set(group.map(({ object }) => object.text))],
  }));
}

function checkedTemplate(question: string, relation: string): string {
  const template = templateOf(question);
  if (template === undefined) {
    throw new AskfactsError('INVALID_INPUT', `"${question}" must ask about X, as "Who founded X?" does.`);
  }
  return parseSchema({ relations: { [relation]: template } }).relations[relation]!.questions[0]!;
}

/** The paper's collection and verification phases, for one person at a screen. */
export class TemplateTasks {
  readonly #given: Map<string, SlotExample[]>;
  #lastEdit: Promise<unknown> = Promise.resolve();

  constructor(
    given: readonly SlotExample[],
    private readonly facts: FactTable,
    private readonly table: Tables['templates'],
    private readonly reader: Reader,
  ) {
    this.#given = groupBy(given, ({ relation }) => relation);
  }

  /** The most trustworthy examples that there are of a relation. */
  examples(
    relation: string,
    shown = this.facts.select({ search: '', relation }),
  ): { examples: SlotExample[]; source: string } {
    const given = this.#given.get(relation);
    if (given) return { examples: given, source: 'the examples file' };
    const facts = shown.map(this.facts.marked);
    const right = facts.filter(({ mark }) => mark === 'right');
    return right.length >= ENOUGH_MARKS
      ? { examples: examplesFrom(right), source: 'the facts marked right' }
      : { examples: examplesFrom(facts.filter(({ mark }) => mark !== 'wrong')), source: 'the facts not marked wrong' };
  }

  relations(): Results['templateRelations'] {
    const shown = groupBy(this.facts.select({ search: '' }), ({ relation }) => relation);
    return [...new Set([...this.#given.keys(), ...shown.keys()])]
      .map((name) => {
        const { examples, source } = this.examples(name, shown.get(name) ?? []);
        return { name, source, examples: examples.filter(({ answers }) => answers.length > 0).length };
      })
      .filter(({ examples }) => examples > 0);
  }

  collection(relation: string): Results['collectionTasks'] {
    const { tasks } = collectionTasks(this.examples(relation).examples, { ...POOL, writers: 1 });
    return tasks.filter(({ shownName }) => shownName === undefined).map(({ sentences }) => sentences);
  }

  async list(relation: string): Promise<CollectedTemplate[]> {
    return (await this.table.get(relation)) ?? [];
  }

  add(relation: string, questions: readonly string[]): Promise<CollectedTemplate[]> {
    const templates = [...new Set(questions.map((question) => checkedTemplate(question, relation)))];
    return this.#edit(relation, (list) => [
      ...list,
      ...templates
        .filter((fresh) => !list.some(({ template }) => template === fresh))
        .map((template) => ({ template })),
    ]);
  }

  remove(relation: string, unwanted: string): Promise<CollectedTemplate[]> {
    return this.#edit(relation, (list) => list.filter(({ template }) => template !== unwanted));
  }

  /** What a verifier sees: never the known answers. */
  verification(relation: string, template: string): Results['verificationTask'] {
    return this.#checks(relation, template).map((check) => ({
      question: queryOf(check).question,
      sentence: check.sentence,
    }));
  }

  async verify(
    relation: string,
    template: string,
    answers: readonly string[] | undefined,
    signal: AbortSignal,
  ): Promise<CollectedTemplate[]> {
    const checks = this.#checks(relation, template);
    if (checks.length === 0 || (answers && answers.length !== checks.length)) {
      throw new AskfactsError(
        'INVALID_INPUT',
        `The examples of "${relation}" have changed. Verify the question again.`,
      );
    }
    const [judged] = answers
      ? judgeTemplates(
          checks.map((check, at) => ({ ...check, given: answers[at]!.trim() === '' ? [] : [answers[at]!] })),
        )
      : await verifyTemplates(checks, this.reader, { signal });
    const verdict = { ...judged!, by: answers ? ('you' as const) : ('the reader' as const) };
    return this.#edit(relation, (list) =>
      list.map((each) => (each.template === template ? { template, verdict } : each)),
    );
  }

  #checks(relation: string, template: string): ReadingExample[] {
    return verificationTasks(this.examples(relation).examples, new Map([[relation, [template]]]), POOL).tasks;
  }

  /** Edits take turns, so that two verdicts that come together are both kept. */
  #edit(relation: string, change: (list: CollectedTemplate[]) => CollectedTemplate[]): Promise<CollectedTemplate[]> {
    const edit = async (): Promise<CollectedTemplate[]> => {
      const list = change(await this.list(relation));
      await this.table.put(relation, list);
      return list;
    };
    return (this.#lastEdit = this.#lastEdit.then(edit, edit));
  }
}
