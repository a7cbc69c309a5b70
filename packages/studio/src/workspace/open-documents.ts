import { AskfactsError, type Document } from '@askfacts/core';
import type { FactStore } from '@askfacts/store';
import { LIMITS } from '../limits.js';
import type { DocumentSummary } from '../protocol.js';
import type { Tables } from './tables.js';

const TITLE_LENGTH = 40;

/** The documents that the page may see: those it was started with, those added in it, and those of the store. */
export class OpenDocuments {
  readonly #summaries = new Map<string, DocumentSummary>();
  /** The store's own texts are not here, but fetched when needed. */
  readonly #held = new Map<string, Document>();
  #length = 0;

  constructor(
    private readonly table: Tables['documents'],
    private readonly store: FactStore,
  ) {}

  async load(given: Iterable<Document> | AsyncIterable<Document>): Promise<void> {
    for await (const document of given) this.#hold(document, false);
    for (const document of await this.table.values().all()) {
      // A file given on this start may have taken the id.
      const id = this.#freeId(document);
      this.#hold({ ...document, id }, true);
      if (id !== document.id)
        await this.table
          .batch()
          .put(id, { ...document, id })
          .del(document.id)
          .write();
    }
  }

  /** Lists a document whose text is in the store, unless one with its id is open. */
  listStored(id: string): void {
    if (!this.#summaries.has(id)) this.#summaries.set(id, { id, added: false });
  }

  list(): DocumentSummary[] {
    return [...this.#summaries.values()];
  }

  async get(id: string): Promise<Document> {
    const document = this.#held.get(id) ?? (await this.store.document(id));
    if (!document) throw new AskfactsError('NOT_FOUND', `No document "${id}" is open.`);
    return document;
  }

  /** Adds documents and keeps them for the next start. One that is open already is not added again. */
  async add(documents: readonly Document[]): Promise<DocumentSummary[]> {
    this.#checkRoom(documents.reduce((sum, { text }) => sum + text.length, 0));
    const fresh: Document[] = [];
    const summaries = documents.map((document) => {
      const named = { ...document, id: this.#freeId(document) };
      if (!this.#summaries.has(named.id)) fresh.push(named);
      return this.#hold(named, true);
    });
    await this.table.batch(fresh.map((value) => ({ type: 'put', key: value.id, value })));
    return summaries;
  }

  addText(title: string, text: string): Promise<DocumentSummary[]> {
    const opening = text.trim().slice(0, 200).replace(/\s+/g, ' ');
    const id =
      title || (opening.length > TITLE_LENGTH ? `${opening.slice(0, TITLE_LENGTH).replace(/ \S*$/, '')}…` : opening);
    return this.add([{ id, text }]);
  }

  async remove(id: string): Promise<void> {
    if (!this.#summaries.get(id)?.added) {
      throw new AskfactsError('NOT_FOUND', `"${id}" was not added in the page, so it cannot be removed there.`);
    }
    this.#length -= this.#held.get(id)!.text.length;
    this.#summaries.delete(id);
    this.#held.delete(id);
    await this.table.del(id);
  }

  /** The document's id, numbered if another text has it. */
  #freeId({ id, text }: Document): string {
    let free = id;
    for (let copy = 2; this.#summaries.has(free) && this.#held.get(free)?.text !== text; copy++)
      free = `${id} (${copy})`;
    return free;
  }

  #checkRoom(length: number): void {
    if (this.#length + length <= LIMITS.openText) return;
    throw new AskfactsError(
      'LIMIT_EXCEEDED',
      `The studio holds at most ${LIMITS.openText / 1e6} million characters. Open a sample, or fill a store with "askfacts extract --store DIR" and open that.`,
    );
  }

  #hold(document: Document, added: boolean): DocumentSummary {
    const { id, title, text } = document;
    if (!this.#summaries.has(id)) {
      this.#checkRoom(text.length);
      this.#length += text.length;
      this.#held.set(id, document);
      this.#summaries.set(id, { id, title, added });
    }
    return this.#summaries.get(id)!;
  }
}
