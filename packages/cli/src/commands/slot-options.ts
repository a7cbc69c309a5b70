import { join } from 'node:path';
import { type RecipeName, type Slot, slotsOfSchema, TAC_SLOTS } from '@askfacts/slot-filling';
import { hasSchema, loadSchema, type SchemaFlags } from '../schema-options.js';

/** The user's own relations, or else TAC's slots. */
export async function loadSlots(flags: SchemaFlags): Promise<readonly Slot[]> {
  return hasSchema(flags) ? slotsOfSchema(await loadSchema(flags)) : TAC_SLOTS;
}

export function modelPath(store: string, recipe: RecipeName): string {
  return join(store, 'models', `${recipe}.svm`);
}
