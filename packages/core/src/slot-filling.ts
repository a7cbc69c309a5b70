import type { Document } from './text.js';

/** The tokens from `from` up to, and without, `to`. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

/** Two arguments in a sentence, which may state a relation between them. */
export interface Instance {
  readonly tokens: readonly string[];
  readonly subject: TokenRange;
  readonly object: TokenRange;
  /** The pointwise mutual information of the arguments over a corpus's documents, for scorers that use it. */
  readonly pmi?: number;
}

/** The sentences in which one pair of arguments occurs. */
export interface PairExample {
  readonly instances: readonly Instance[];
  /** Whether each relation holds. A relation that is left out neither learns from the pair nor is tested on it. */
  readonly labels: Readonly<Record<string, boolean>>;
}

export interface RelationScorer {
  readonly relations: readonly string[];
  readonly usesPmi: boolean;
  /** For each relation a score from 0 to 1, above 0.5 where it holds. One that the scorer does not know gets 0. */
  score(instance: Instance, relations: readonly string[]): number[];
}

/** Documents that can be found by the names in them. Names match as whole words, in any letter case. */
export interface Corpus {
  /** The documents that hold any of the names, best first. */
  search(names: readonly string[], limit: number): Promise<Document[]>;
  /** How many documents hold all of the names; with no names, how many there are. */
  count(names: readonly string[]): Promise<number>;
}

export interface LinkCount {
  readonly name: string;
  readonly count: number;
}

/** How often each anchor text links to each article, with redirects followed. Lists have the commonest first. */
export interface LinkStatistics {
  targetsOf(anchor: string): Promise<LinkCount[]>;
  anchorsOf(target: string): Promise<LinkCount[]>;
}
