import { parseSchema, type Relation } from '@askfacts/core';
import { computed, signal } from '@preact/signals';
import type { SchemaState, Thresholds } from '../../src/protocol.js';
import { factsChanged } from './facts.js';
import { attempt } from './notice.js';
import { call } from './server.js';

/** A relation as it stands in its form, valid or not. */
export interface Draft extends Omit<Relation, 'questions'> {
  readonly key: number;
  readonly name: string;
  /** One a line. */
  readonly questions: string;
}

export const drafts = signal<readonly Draft[]>([]);
/** The draft whose form is open. */
export const editing = signal<number | undefined>(undefined);
/** What the server holds: the valid drafts, a moment after the last change. */
export const accepted = signal<SchemaState>({ schema: { relations: {} }, file: '', unsaved: false });
export const thresholds = signal<Thresholds>({ lowest: 0, usual: 0.5 });

let lastKey = 0;
/** While a draft has a fault, its last valid form stands for it, so that a slip loses no relation. */
let validDrafts: readonly Draft[] = [];

function toDraft(name: string, relation: Relation): Draft {
  return { ...relation, key: ++lastKey, name, questions: relation.questions.join('\n') };
}

function toRelation({ questions, subject, object, single, symmetric, threshold }: Draft): Relation {
  const lines = questions.split('\n').filter((line) => line.trim() !== '');
  return { questions: lines, subject, object, single, symmetric, threshold };
}

/** Why a relation is not valid, in the words of the command line. */
export function relationFault(relation: unknown): string | undefined {
  try {
    parseSchema({ relations: { '': relation } });
    return undefined;
  } catch (error) {
    return (error as Error).message.replace(/^relation "": (.)/, (_, first: string) => first.toUpperCase());
  }
}

export const faults = computed(() => {
  const found = new Map<number, string>();
  const names = new Set<string>();
  for (const draft of drafts.value) {
    const name = draft.name.trim();
    const nameFault =
      name === '' ? 'It needs a name.' : names.has(name) ? 'Another relation has this name.' : undefined;
    const fault = nameFault ?? relationFault(toRelation(draft));
    if (fault) found.set(draft.key, fault);
    names.add(name);
  }
  return found;
});

const draftsByName = computed(() => new Map(drafts.value.map((draft) => [draft.name.trim(), draft])));

export function draftNamed(name: string): Draft | undefined {
  return draftsByName.value.get(name);
}

/** Facts of a relation that is not in the schema, from a store or a file, are all shown. */
export function thresholdOf(relation: string): number {
  const draft = draftNamed(relation);
  return draft ? (draft.threshold ?? thresholds.value.usual) : 0;
}

export function showSchema(state: SchemaState): void {
  accepted.value = state;
  drafts.value = Object.entries(state.schema.relations).map(([name, relation]) => toDraft(name, relation));
  validDrafts = drafts.value;
  factsChanged();
}

let timer: ReturnType<typeof setTimeout> | undefined;
let lastSent: Promise<void> = Promise.resolve();

export function sendDrafts(): Promise<void> {
  clearTimeout(timer);
  const send = async (): Promise<void> => {
    const lastValid = new Map(validDrafts.map((draft) => [draft.key, draft]));
    validDrafts = drafts.value.flatMap((draft) =>
      faults.value.has(draft.key) ? (lastValid.get(draft.key) ?? []) : draft,
    );
    const relations = Object.fromEntries(validDrafts.map((draft) => [draft.name.trim(), toRelation(draft)]));
    accepted.value = await call('setSchema', { relations });
    factsChanged();
  };
  return (lastSent = lastSent.then(send, send));
}

/** Typing gets a longer pause than other changes, since a new question makes the reader start again. */
const PAUSE = { typing: 700, other: 80 };

function change(next: readonly Draft[], pause = PAUSE.other): void {
  drafts.value = next;
  clearTimeout(timer);
  timer = setTimeout(() => attempt(sendDrafts()), pause);
}

export function editDraft(key: number, edit: Partial<Draft>): void {
  const isTyping = 'questions' in edit || 'name' in edit;
  change(
    drafts.value.map((draft) => (draft.key === key ? { ...draft, ...edit } : draft)),
    isTyping ? PAUSE.typing : PAUSE.other,
  );
}

export function addDraft(wantedName: string, relation: Relation): Draft {
  let name = wantedName;
  for (let copy = 2; draftNamed(name); copy++) name = `${wantedName}_${copy}`;
  const draft = toDraft(name, relation);
  change([...drafts.value, draft], 0);
  return draft;
}

/** Adds the relation too, if the schema lacks it. */
export function addQuestion(name: string, question: string): void {
  const draft = draftNamed(name);
  if (draft) editDraft(draft.key, { questions: `${draft.questions.trim()}\n${question}`.trim() });
  else addDraft(name, { questions: [question], single: false, symmetric: false });
}

export function hasQuestion(name: string, question: string): boolean {
  return (
    draftNamed(name)
      ?.questions.split('\n')
      .some((line) => line.trim() === question) ?? false
  );
}

export function removeDraft(key: number): void {
  change(drafts.value.filter((draft) => draft.key !== key));
}

export async function saveSchema(): Promise<void> {
  await sendDrafts();
  accepted.value = await call('saveSchema', {});
}

export async function revertSchema(): Promise<void> {
  clearTimeout(timer);
  showSchema(await call('revertSchema', {}));
}
