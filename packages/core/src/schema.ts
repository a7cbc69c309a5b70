import type { EntityType } from './text.js';

/** A relation as a user writes it. A bare question, or a list of them, stands for `{ questions }`. */
export type RelationInput = string | readonly string[] | RelationSettings;

export interface RelationSettings {
  readonly questions: string | readonly string[];
  /** Wordings that state the relation, such as `{subject} was born * in {object}`. A match is a fact of confidence 1. */
  readonly patterns?: string | readonly string[];
  /** Left out: anything, lower-case terms included. */
  readonly subject?: EntityType;
  readonly object?: EntityType;
  /** One value per subject in a merged knowledge base. */
  readonly single?: boolean;
  /** Each fact holds both ways. */
  readonly symmetric?: boolean;
  /** The least confidence of a reported fact. */
  readonly threshold?: number;
}

export interface SchemaInput<RelationName extends string = string> {
  readonly relations: Readonly<Record<RelationName, RelationInput>>;
}

export interface Relation extends RelationSettings {
  readonly questions: readonly string[];
  readonly patterns?: readonly string[];
  readonly single: boolean;
  readonly symmetric: boolean;
}

/** A validated schema. It is itself a valid `SchemaInput`. */
export interface Schema<RelationName extends string = string> {
  readonly relations: Readonly<Record<RelationName, Relation>>;
}
