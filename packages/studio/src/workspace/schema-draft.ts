import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { AskfactsError, type Schema } from '@askfacts/core';
import { MAX_SCHEMA_BYTES, parseSchemaText } from '@askfacts/formats';
import { readText } from '@askfacts/io';
import writeFileAtomic from 'write-file-atomic';
import type { SchemaState } from '../protocol.js';
import { rewriteSchema, sameSchema } from './rewrite-schema.js';
import type { Tables } from './tables.js';

export const NO_RELATIONS: Schema = { relations: {} };

/** The relations being edited, and the one file that they are saved to. Unsaved changes outlast a restart. */
export class SchemaDraft {
  schema = NO_RELATIONS;
  #saved = NO_RELATIONS;
  #fileText = '';

  constructor(
    private readonly file: string,
    private readonly table: Tables['drafts'],
  ) {}

  /** Starts from the unsaved changes if the file is as they left it, else from the file, else from `fallback`. */
  async load(fallback: Schema, extra: Schema): Promise<void> {
    await this.#readFile();
    const kept = await this.table.get(resolve(this.file));
    const start =
      kept?.fileText === this.#fileText ? kept.schema : this.#saved === NO_RELATIONS ? fallback : this.#saved;
    const added = Object.entries(extra.relations).filter(([name]) => !Object.hasOwn(start.relations, name));
    this.schema = { relations: { ...start.relations, ...Object.fromEntries(added) } };
  }

  state(): SchemaState {
    return { schema: this.schema, file: this.file, unsaved: !sameSchema(this.schema, this.#saved) };
  }

  async set(schema: Schema): Promise<SchemaState> {
    this.schema = schema;
    await this.table.put(resolve(this.file), { schema, fileText: this.#fileText });
    return this.state();
  }

  async save(): Promise<SchemaState> {
    const { file, schema } = this;
    if (Object.keys(schema.relations).length === 0)
      throw new AskfactsError('INVALID_SCHEMA', 'There is no relation to save.');
    if ((await this.#currentText()) !== this.#fileText) {
      throw new AskfactsError(
        'INVALID_INPUT',
        'it has changed since the studio read it, and was left as it is. Download keeps your version; Revert loads the file.',
        { file },
      );
    }
    const text = rewriteSchema(this.#fileText, schema, file);
    try {
      await mkdir(dirname(file), { recursive: true });
      await writeFileAtomic(file, text);
    } catch (cause) {
      throw new AskfactsError('INVALID_INPUT', `it cannot be written (${(cause as Error).message}).`, { file, cause });
    }
    [this.#saved, this.#fileText] = [schema, text];
    await this.table.del(resolve(file));
    return this.state();
  }

  async revert(): Promise<SchemaState> {
    await this.#readFile();
    this.schema = this.#saved;
    await this.table.del(resolve(this.file));
    return this.state();
  }

  async #currentText(): Promise<string> {
    return existsSync(this.file) ? readText(this.file, MAX_SCHEMA_BYTES) : '';
  }

  async #readFile(): Promise<void> {
    const text = await this.#currentText();
    this.#saved = text.trim() === '' ? NO_RELATIONS : parseSchemaText(text, this.file);
    this.#fileText = text;
  }
}
