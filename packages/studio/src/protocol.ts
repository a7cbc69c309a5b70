// What the page and its server say to each other. The two ship together, so this is no public interface.
import type { Answer, Document, MarkedFact, MergedEntity, MergedFact, Relation, Schema } from '@askfacts/core';
import type { Verdict } from '@askfacts/querify';
import { z } from 'zod';
import { fact } from './api/shapes.js';

const none = z.object({});
const byId = z.object({ id: z.string() });
const filter = z.object({
  search: z.string(),
  relation: z.string().optional(),
  mark: z.enum(['right', 'wrong', 'unmarked']).optional(),
});
const order = z.object({
  by: z.enum(['subject', 'relation', 'object', 'confidence', 'document', 'random']),
  descending: z.boolean(),
});
const template = z.object({ relation: z.string(), template: z.string() });

export const REQUESTS = {
  open: none,
  setSchema: z.object({ relations: z.record(z.string(), z.unknown()) }),
  saveSchema: none,
  revertSchema: none,
  document: byId,
  addText: z.object({ title: z.string().trim(), text: z.string().regex(/\S/, 'There is no text.') }),
  removeDocument: byId,
  summary: none,
  unread: none,
  /** Rows keep their places while `revision` stays the same, even as marks change what the filter would let through. */
  facts: z.object({ filter, order, revision: z.number(), offset: z.int().min(0), limit: z.int().min(1).max(1000) }),
  mark: z.object({ fact, mark: z.enum(['right', 'wrong']).optional() }),
  graph: z.object({ filter, centre: z.string().optional() }),
  entity: z.object({ name: z.string() }),
  catalogue: z.object({ search: z.string().max(300) }),
  suggest: z.object({ relation: z.string() }),
  templateRelations: none,
  collectionTasks: z.object({ relation: z.string() }),
  templates: z.object({ relation: z.string() }),
  addTemplates: z.object({ relation: z.string(), templates: z.array(z.string()).max(100) }),
  removeTemplate: template,
  verificationTask: template,
  /** Without `answers`, the reader gives them. An empty answer means "unanswerable". */
  verify: template.extend({ answers: z.array(z.string()).optional() }),
};

/** Calls whose results come as a stream of `ReadingEvent`. */
export const STREAMS = {
  /** The schema's facts in one document, or in all. */
  read: z.object({ document: z.string().optional() }),
  /** The facts of a relation that is not in the schema. */
  tryRelation: z.object({ document: z.string(), relation: z.unknown() }),
  /** The answers to a question that names its own subject. */
  ask: z.object({ document: z.string(), question: z.string().trim().min(1) }),
};

export const DOWNLOADS = {
  facts: z.object({ filter, order, format: z.enum(['jsonl', 'csv']) }),
  marks: none,
  schema: none,
};

export type CallName = keyof typeof REQUESTS;
export type RequestOf<Name extends CallName> = z.infer<(typeof REQUESTS)[Name]>;
export type StreamName = keyof typeof STREAMS;
export type StreamRequest<Name extends StreamName> = z.infer<(typeof STREAMS)[Name]>;
export type DownloadName = keyof typeof DOWNLOADS;
export type DownloadRequest<Name extends DownloadName> = z.infer<(typeof DOWNLOADS)[Name]>;
export type Filter = z.infer<typeof filter>;
export type Order = z.infer<typeof order>;

export interface Results {
  open: SchemaState & { documents: DocumentSummary[]; thresholds: Thresholds };
  setSchema: SchemaState;
  saveSchema: SchemaState;
  revertSchema: SchemaState;
  document: Document;
  addText: DocumentSummary[];
  removeDocument: null;
  summary: { relations: RelationSummary[]; marks: number };
  /** How many documents the schema has yet to be read over. */
  unread: number;
  facts: { total: number; rows: MarkedFact[] };
  mark: null;
  graph: Graph;
  entity: EntityPage;
  catalogue: { name: string; relation: Relation }[];
  suggest: Suggestion[];
  templateRelations: { name: string; examples: number; source: string }[];
  /** Sets of sentences, each with its entity as X and its answers in [[brackets]]. */
  collectionTasks: (readonly string[])[];
  templates: CollectedTemplate[];
  addTemplates: CollectedTemplate[];
  removeTemplate: CollectedTemplate[];
  verificationTask: { question: string; sentence: string }[];
  verify: CollectedTemplate[];
}

export interface ReadingEvent {
  readonly facts?: MarkedFact[];
  readonly answers?: Answer[];
  /** The share of the work that is done. */
  readonly progress?: number;
}

export interface Thresholds {
  /** The studio reads down to this confidence, so that moving a threshold above it needs no new reading. */
  readonly lowest: number;
  /** For a relation that sets none. */
  readonly usual: number;
}

export interface SchemaState {
  readonly schema: Schema;
  readonly file: string;
  readonly unsaved: boolean;
}

export interface DocumentSummary {
  readonly id: string;
  readonly title?: string;
  /** Pasted or opened in the page, and so kept in the store. */
  readonly added: boolean;
}

export interface RelationSummary {
  readonly name: string;
  /** These counts cover the facts at or above the relation's threshold. */
  readonly facts: number;
  readonly right: number;
  readonly wrong: number;
  /** The 95% interval of the precision, once there is a mark. */
  readonly interval?: readonly [low: number, high: number];
}

/** A merged fact with the best few of its `mentions` as evidence. */
export interface Statement extends MergedFact {
  readonly mentions: number;
}

export interface Graph {
  readonly statements: Statement[];
  /** How many there are to choose from. */
  readonly total: number;
}

export interface EntityPage {
  /** One, unless the name belongs to several, as "Jordan" can. None if no fact has it. */
  readonly entities: MergedEntity[];
  readonly statements: Statement[];
  readonly total: number;
}

export interface Suggestion {
  readonly question: string;
  /** How the reader did with it on the relation's examples, if there are any. */
  readonly tried?: Pick<Verdict, 'right' | 'asked'>;
}

export interface CollectedTemplate {
  readonly template: string;
  readonly verdict?: Verdict & { readonly by: 'you' | 'the reader' };
}
