import type { Span } from './text.js';

/** An entity whose slots are to be filled. */
export interface SlotQuery {
  readonly id: string;
  readonly name: string;
  readonly type: 'person' | 'organization';
  /** Slots not to answer. */
  readonly ignore?: readonly string[];
}

/** A line of a TAC KBP response file. With no `filler`, it is a NIL. */
export interface SlotResponse {
  readonly query: string;
  readonly slot: string;
  readonly filler?: {
    readonly document: string;
    readonly value: string;
    readonly span: Omit<Span, 'text'>;
    readonly justification: Omit<Span, 'text'>;
    readonly confidence: number;
  };
}

/** A line of a TAC KBP key. */
export interface SlotAssessment {
  readonly query: string;
  readonly slot: string;
  readonly document: string;
  readonly value: string;
  /** `redundant`: right, but in the reference knowledge base already. */
  readonly judgement: 'wrong' | 'correct' | 'redundant' | 'inexact';
  /** Fillers that mean the same share a number; 0 stands for a class of its own. */
  readonly equivalenceClass: number;
}
