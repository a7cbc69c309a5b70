import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { AskfactsError, type Corpus, type Document, inBatches } from '@askfacts/core';
import type Sqlite from 'libsql';
import { prepareFolder, wrongVersion } from '../open-database.js';

const PART = { name: 'corpus', version: 1, missingHint: 'Add documents with "askfacts index".' };
const BATCH_CHARACTERS = 4_000_000;
const TITLE_WEIGHT = 10;
const TABLES = `
  CREATE TABLE IF NOT EXISTS documents (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
  CREATE VIRTUAL TABLE IF NOT EXISTS words
    USING fts5(title, text, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2');
  PRAGMA user_version = ${PART.version};`;

export interface AddSummary {
  readonly added: number;
  readonly replaced: number;
  readonly unchanged: number;
}

export interface AddOptions {
  /** Lets a document take the place of a different one with its id. Without it, that is an error. */
  readonly replace?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (summary: AddSummary) => void;
}

export interface CorpusIndex extends Corpus {
  /** Adds documents in bounded memory. If the input fails, those before the failure stay in the index. */
  add(documents: Iterable<Document> | AsyncIterable<Document>, options?: AddOptions): Promise<AddSummary>;
  /** Every document, in the order of adding. */
  documents(): AsyncGenerator<Document>;
  close(): Promise<void>;
}

/** Each name as a quoted phrase, so that nothing in it is taken for query syntax. */
function phrases(names: readonly string[], operator: 'OR' | 'AND'): string {
  return names.map((name) => `"${name.replace(/["\0]/g, ' ')}"`).join(` ${operator} `);
}

function explained(store: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code?.startsWith('SQLITE_')) return error;
  const reason = code.startsWith('SQLITE_BUSY')
    ? 'another command is writing to it. Wait for that to end.'
    : `${message}.`;
  return new AskfactsError('STORE_UNAVAILABLE', `the corpus index cannot be used: ${reason}`, {
    file: store,
    cause: error,
  });
}

async function connect(store: string, create: boolean): Promise<Sqlite.Database> {
  await prepareFolder(store, { ...PART, create });
  await mkdir(join(store, PART.name), { recursive: true });
  // Loaded here, so that the store's other parts start without it.
  const { default: Database } = await import('libsql');
  const database = new Database(join(store, PART.name, 'index.sqlite'));
  try {
    database.exec('PRAGMA busy_timeout = 30000');
    const found = (database.prepare('PRAGMA user_version').get() as { user_version: number }).user_version;
    if (found === 0) database.exec(TABLES);
    else if (found !== PART.version) throw wrongVersion(store, PART, found);
    return database;
  } catch (error) {
    database.close();
    throw explained(store, error);
  }
}

/** Opens the store's full-text index: SQLite's FTS5, with phrase queries ranked by BM25. Several processes may share it. */
export async function openCorpusIndex(store: string, { create = true } = {}): Promise<CorpusIndex> {
  const database = await connect(store, create);
  const statements = new Map<string, Sqlite.Statement>();
  const query = <Row>(sql: string, ...values: unknown[]): Row[] => {
    if (!database.open) throw new AskfactsError('CLOSED', 'The corpus index is closed.');
    try {
      if (!statements.has(sql)) statements.set(sql, database.prepare(sql));
      return statements.get(sql)!.all(values) as Row[];
    } catch (error) {
      throw explained(store, error);
    }
  };

  function put(document: Document, replace: boolean): keyof AddSummary | 'conflict' {
    const json = JSON.stringify(document, ['id', 'title', 'text', 'pageStarts']);
    const [known] = query<{ number: number; json: string }>(
      'SELECT number, json FROM documents WHERE id = ?',
      document.id,
    );
    if (known) {
      if (known.json === json) return 'unchanged';
      if (!replace) return 'conflict';
      query('DELETE FROM words WHERE rowid = ?', known.number);
      query('DELETE FROM documents WHERE number = ?', known.number);
    }
    query('INSERT INTO documents (id, json) VALUES (?, ?)', document.id, json);
    query(
      'INSERT INTO words (rowid, title, text) VALUES (last_insert_rowid(), ?, ?)',
      document.title ?? '',
      document.text,
    );
    return known ? 'replaced' : 'added';
  }

  return {
    async add(documents, { replace = false, signal, onProgress } = {}) {
      const summary = { added: 0, replaced: 0, unchanged: 0 };
      for await (const batch of inBatches(documents, BATCH_CHARACTERS, ({ text }) => text.length + 100)) {
        signal?.throwIfAborted();
        let conflict: Document | undefined;
        query('BEGIN IMMEDIATE');
        try {
          conflict = batch.find((document) => {
            const outcome = put(document, replace);
            if (outcome !== 'conflict') summary[outcome]++;
            return outcome === 'conflict';
          });
          query('COMMIT');
        } finally {
          if (database.inTransaction) query('ROLLBACK');
        }
        onProgress?.({ ...summary });
        if (!conflict) continue;
        const message = `the index holds a different document with the id "${conflict.id}". If this is a new version of it, use --replace; if not, give it another id.`;
        throw new AskfactsError('INVALID_INPUT', message, { file: store });
      }
      return summary;
    },
    async search(names, limit) {
      if (names.length === 0) return [];
      const best = `SELECT rowid, bm25(words, ${TITLE_WEIGHT}, 1) AS score FROM words WHERE words MATCH ? ORDER BY score, rowid LIMIT ?`;
      const sql = `SELECT json FROM (${best}) AS best JOIN documents ON number = best.rowid ORDER BY score, number`;
      return query<{ json: string }>(sql, phrases(names, 'OR'), limit).map(({ json }) => JSON.parse(json) as Document);
    },
    async count(names) {
      const [row] = names.length
        ? query<{ total: number }>('SELECT count(*) AS total FROM words WHERE words MATCH ?', phrases(names, 'AND'))
        : query<{ total: number }>('SELECT count(*) AS total FROM documents');
      return row!.total;
    },
    async *documents() {
      const sql = 'SELECT number, json FROM documents WHERE number > ? ORDER BY number LIMIT 50';
      for (
        let rows = query<{ number: number; json: string }>(sql, 0);
        rows.length > 0;
        rows = query(sql, rows.at(-1)!.number)
      ) {
        for (const { json } of rows) yield JSON.parse(json) as Document;
      }
    },
    async close() {
      if (database.open) database.close();
    },
  };
}
