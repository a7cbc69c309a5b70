import type { Draft, Parse } from '../mentions/draft.js';
import type { Referent } from './referent.js';
import type { Role } from './roles.js';

export interface DraftedSentence {
  readonly parse: Parse;
  readonly drafts: readonly Draft[];
}

/** A sentence while its mentions are being resolved, left to right. The arrays run parallel to `drafts`. */
export interface Reading extends DraftedSentence {
  readonly roles: readonly Role[];
  readonly referents: (Referent | undefined)[];
}
