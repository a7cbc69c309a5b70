import { parseSchema, type Fact } from '@askfacts/core';
import { DEFAULT_THRESHOLD } from '@askfacts/extract';
import { catalogueEntry, searchCatalogue, suggestTemplates, type CatalogueEntry } from '@askfacts/querify';
import type { CallName, RequestOf, Results, Suggestion } from '../protocol.js';
import type { Workspace } from '../workspace/open-workspace.js';
import { LOWEST_THRESHOLD } from '../workspace/readings.js';
import { NO_RELATIONS } from '../workspace/schema-draft.js';

export type Calls = {
  [Name in CallName]: (request: RequestOf<Name>, signal: AbortSignal) => Results[Name] | Promise<Results[Name]>;
};

const FIRST_OFFERS = ['founded_by', 'headquarters', 'place_of_birth', 'spouse', 'educated_at', 'date_founded', 'ceo'];
const MOST_OFFERS = 8;

function offers(search: string): CatalogueEntry[] {
  const words = search.replace(/\{[^}]*\}?/g, ' ').trim();
  return words === ''
    ? FIRST_OFFERS.flatMap((name) => catalogueEntry(name) ?? [])
    : searchCatalogue(words).slice(0, MOST_OFFERS);
}

/** With examples, the reader ranks questions proposed from them. Without, there is only the catalogue to go by. */
async function suggestions({ templates, reader }: Workspace, name: string, signal: AbortSignal): Promise<Suggestion[]> {
  const { examples } = templates.examples(name);
  if (examples.some(({ answers }) => answers.length > 0)) {
    const { questions } = await suggestTemplates({ name, examples }, reader, { count: 5, signal });
    return questions.map(({ template, right, asked }) => ({ question: template, tried: { right, asked } }));
  }
  const entries = [catalogueEntry(name) ?? [], searchCatalogue(name)].flat();
  const questions = new Set(entries.flatMap((entry) => entry.questions));
  return [...questions].slice(0, MOST_OFFERS).map((question) => ({ question }));
}

export function callsOf(workspace: Workspace): Calls {
  const { draft, documents, readings, table, statements, templates } = workspace;
  let view: { key: string; facts: Fact[] } | undefined;
  return {
    open: () => ({
      ...draft.state(),
      documents: documents.list(),
      thresholds: { lowest: LOWEST_THRESHOLD, usual: DEFAULT_THRESHOLD },
    }),
    setSchema: (schema) => draft.set(Object.keys(schema.relations).length === 0 ? NO_RELATIONS : parseSchema(schema)),
    saveSchema: () => draft.save(),
    revertSchema: () => draft.revert(),

    document: ({ id }) => documents.get(id),
    addText: ({ title, text }) => documents.addText(title, text),
    async removeDocument({ id }) {
      await documents.remove(id);
      readings.forget(id);
      return null;
    },

    summary: () => ({ relations: table.summaries(), marks: table.marks().length }),
    unread: () => readings.unread(documents.list().map(({ id }) => id)).length,
    facts({ filter, order, revision, offset, limit }) {
      const key = JSON.stringify([filter, order, revision]);
      if (view?.key !== key) view = { key, facts: table.select(filter, order) };
      return { total: view.facts.length, rows: view.facts.slice(offset, offset + limit).map(table.marked) };
    },
    mark: ({ fact, mark }) => table.mark(fact, mark).then(() => null),
    graph: ({ filter, centre }) => statements.graph(filter, centre),
    entity: ({ name }) => statements.entity(name),

    catalogue: ({ search }) =>
      offers(search).map(({ name, questions, subject, object, single, symmetric }) => ({
        name,
        relation: { questions, subject, object, single, symmetric },
      })),
    suggest: ({ relation }, signal) => suggestions(workspace, relation, signal),

    templateRelations: () => templates.relations(),
    collectionTasks: ({ relation }) => templates.collection(relation),
    templates: ({ relation }) => templates.list(relation),
    addTemplates: ({ relation, templates: questions }) => templates.add(relation, questions),
    removeTemplate: ({ relation, template }) => templates.remove(relation, template),
    verificationTask: ({ relation, template }) => templates.verification(relation, template),
    verify: ({ relation, template, answers }, signal) => templates.verify(relation, template, answers, signal),
  };
}
