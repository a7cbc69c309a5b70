import { collect, inBatches, parseSchema } from '@askfacts/core';
import type { Document, Fact, MarkedFact, Reader, Schema, SchemaInput, SlotExample } from '@askfacts/core';
import { DEFAULT_THRESHOLD } from '@askfacts/extract';
import { openFactStore, type FactStore } from '@askfacts/store';
import { FactTable } from './fact-table.js';
import { OpenDocuments } from './open-documents.js';
import { Readings } from './readings.js';
import { NO_RELATIONS, SchemaDraft } from './schema-draft.js';
import { Statements } from './statements.js';
import { openTables } from './tables.js';
import { TemplateTasks } from './template-tasks.js';

type Many<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface WorkspaceOptions {
  /** The store that keeps marks and added documents, and whose facts are shown. Default `.askfacts`. */
  readonly store?: string;
  /** Loaded if it exists, and the only file that Save writes. Default `schema.yaml`. */
  readonly schemaFile?: string;
  /** Relations to add to those of the file. */
  readonly schema?: SchemaInput;
  readonly documents?: Many<Document>;
  /** Facts extracted earlier, to check. They are shown in place of the store's. */
  readonly facts?: Many<Fact>;
  /** Examples for collecting, verifying and suggesting questions. Default: those that the facts give. */
  readonly examples?: Many<SlotExample>;
}

export interface Workspace {
  readonly reader: Reader;
  readonly draft: SchemaDraft;
  readonly documents: OpenDocuments;
  readonly readings: Readings;
  readonly table: FactTable;
  readonly statements: Statements;
  readonly templates: TemplateTasks;
  close(): Promise<void>;
}

const DOCUMENTS_AT_ONCE = 64;

/** The table adds each mark as it stands when asked. */
const unmarked = (fact: MarkedFact): MarkedFact => (fact.mark ? { ...fact, mark: undefined } : fact);

async function loadStoredFacts(store: FactStore, readings: Readings, documents: OpenDocuments): Promise<void> {
  for await (const records of inBatches(store.records(), DOCUMENTS_AT_ONCE)) {
    const found = await Promise.all(records.map(({ id }) => store.factsOf(id)));
    for (const [at, { id, readings: done }] of records.entries()) {
      for (const { relation, scope } of done) if (scope === '') readings.give(relation, id);
      for (const fact of found[at]!) readings.give(fact.relation, id, unmarked(fact));
      if (found[at]!.length > 0) documents.listStored(id);
    }
  }
}

/** Everything that the page works on. Of the store it changes only the marks and its own part. */
export async function openWorkspace(reader: Reader, options: WorkspaceOptions): Promise<Workspace> {
  const { store: folder = '.askfacts', schemaFile = 'schema.yaml' } = options;
  const store = await openFactStore(folder);
  const tables = await openTables(folder).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  const close = async (): Promise<void> => void (await Promise.all([store.close(), tables.close()]));
  try {
    const storedSchema = await store.schema();
    const draft = new SchemaDraft(schemaFile, tables.drafts);
    await draft.load(storedSchema, options.schema ? parseSchema(options.schema) : NO_RELATIONS);
    const currentSchema = (): Schema => draft.schema;

    const documents = new OpenDocuments(tables.documents, store);
    await documents.load(options.documents ?? []);
    const readings = new Readings(reader, currentSchema);
    if (options.facts)
      for await (const fact of options.facts) readings.give(fact.relation, fact.document, unmarked(fact));
    else await loadStoredFacts(store, readings, documents);
    readings.givenUnder(options.facts ? draft.schema : storedSchema);

    const table = new FactTable(readings, store, currentSchema, DEFAULT_THRESHOLD);
    await table.loadMarks();
    const templates = new TemplateTasks(await collect(options.examples ?? []), table, tables.templates, reader);
    return {
      reader,
      draft,
      documents,
      readings,
      table,
      statements: new Statements(table, currentSchema),
      templates,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
