import type { Document, Schema } from '@askfacts/core';
import { openDatabase, type Table } from '@askfacts/store';
import type { CollectedTemplate } from '../protocol.js';

/** The studio's own part of a store. */
export interface Tables {
  /** Those pasted or opened in the page, by id. */
  readonly documents: Table<Document>;
  /** Unsaved relations and the text of the schema file that they started from, by its absolute path. */
  readonly drafts: Table<{ schema: Schema; fileText: string }>;
  /** By relation. */
  readonly templates: Table<CollectedTemplate[]>;
  close(): Promise<void>;
}

export async function openTables(store: string): Promise<Tables> {
  const database = await openDatabase(store, { name: 'studio', version: 1 });
  const table = <Value>(name: string): Table<Value> =>
    database.sublevel<string, Value>(name, { valueEncoding: 'json' });
  return {
    documents: table('documents'),
    drafts: table('drafts'),
    templates: table('templates'),
    close: () => database.close(),
  };
}
