import type { Fact, Schema } from '@askfacts/core';

/** A text, the relations to look for in it, and the means to judge what is found. */
export interface LabelledText {
  readonly text: string;
  readonly schema: Schema;
  /** How many distinct facts it holds. */
  readonly goldCount: number;
  /** Whether a stretch of the text was labelled at all. Default: yes. */
  isJudged?(start: number): boolean;
  /** A key that is the same for repeats of one fact, and whether that fact is right. */
  judge(fact: Fact): { key: string; right: boolean };
}
