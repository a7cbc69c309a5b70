import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AskfactsError } from '@askfacts/core';
import { Level } from 'level';

export interface DatabaseOptions {
  /** The part's folder inside the store, such as `facts`. Each part is a database of its own, locked on its own. */
  readonly name: string;
  /** The version of the part's format that this code reads and writes. */
  readonly version: number;
  /** Whether to make the store and the part if they do not exist. Default true. */
  readonly create?: boolean;
  /** What to tell a user who needs the part and has not made it, such as the command that does. */
  readonly missingHint?: string;
}

/** Keys are strings and values JSON. Keep data in sublevels: the root holds the version. */
export type Database = Level<string, unknown>;

const MARKER = 'ASKFACTS';
const VERSION_KEY = 'version';

function unavailable(store: string, message: string, cause?: unknown): AskfactsError {
  return new AskfactsError('STORE_UNAVAILABLE', message, { file: store, cause });
}

export function wrongVersion(store: string, { name, version }: DatabaseOptions, found: unknown): AskfactsError {
  const advice = Number(found) > version ? 'It is newer: upgrade askfacts.' : 'Build it again in a new folder.';
  return unavailable(store, `its "${name}" part has format ${found}, and this program reads ${version}. ${advice}`);
}

async function entriesOf(store: string): Promise<string[]> {
  try {
    return (await readdir(store)).filter((entry) => !entry.startsWith('.'));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return [];
    throw unavailable(store, code === 'ENOTDIR' ? 'this is a file, and a store is a folder.' : message, error);
  }
}

/** Checks that `store` is a store that has the part, or makes it one. */
export async function prepareFolder(
  store: string,
  { name, create = true, missingHint }: DatabaseOptions,
): Promise<void> {
  const entries = await entriesOf(store);
  if (entries.length > 0 && !entries.includes(MARKER)) {
    throw unavailable(store, 'this folder is not a store, and holds other files. Name a store or a new folder.');
  }
  if (!create && !entries.includes(name)) {
    const message = entries.length > 0 ? `this store has no "${name}" part.` : 'there is no store here.';
    throw new AskfactsError('NOT_FOUND', [message, missingHint].join(' ').trim(), { file: store });
  }
  if (entries.length > 0) return;
  await mkdir(store, { recursive: true });
  await writeFile(
    join(store, MARKER),
    'This folder is an askfacts store. Each folder in it is one part of the store.\n',
  );
}

/** Opens one part of the store in the folder `store`. One process at a time may hold a part open. */
export async function openDatabase(store: string, options: DatabaseOptions): Promise<Database> {
  const { name, version } = options;
  await prepareFolder(store, options);
  const database: Database = new Level(join(store, name), { valueEncoding: 'json' });
  try {
    await database.open();
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    throw cause.code === 'LEVEL_LOCKED'
      ? unavailable(
          store,
          `the store's "${name}" part is in use. Wait for the other command to end, or stop it.`,
          cause,
        )
      : unavailable(store, `the store's "${name}" part cannot be opened (${cause.message}).`, cause);
  }
  const found = await database.get(VERSION_KEY);
  if (found === undefined) await database.put(VERSION_KEY, version);
  else if (found !== version) {
    await database.close();
    throw wrongVersion(store, options, found);
  }
  return database;
}
