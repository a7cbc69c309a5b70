import type { Instance, TokenRange } from '@askfacts/core';
import { stemmer } from 'stemmer';
import type { WordClusters } from '../clustering/paths.js';
import { argumentFeatures } from './argument-features.js';
import { combine, emitNgrams, type FeatureSink, hashOf } from './feature-hash.js';

export const CLUSTER_PREFIXES = [2, 6, 10, 20] as const;

const OUTER_TOKENS = 3;
const SENTENCE_REACH = 50;
const MAX_CACHED_WORDS = 200_000;
const groupOf = (name: string): number => hashOf(name, 1);
const SUBJECT = groupOf('subject');
const OBJECT = groupOf('object');
const BEFORE = groupOf('before');
const BETWEEN = groupOf('between');
const AFTER = groupOf('after');
const STEMS = groupOf('stems');
const DISTANCE = groupOf('distance');
const PMI = groupOf('pmi');
const EDGE = groupOf('edge');

/** How much each group of features counts. The words between the arguments say most. */
const WEIGHTS = { between: 1, outside: 0.5, inside: 0.2, stems: 0.5, arguments: 0.3, distance: 0.2, clusters: 0.5 };

export type Featurizer = (instance: Instance, emit: FeatureSink) => void;

interface Word {
  readonly stem: number;
  /** The word itself, then its cluster at each prefix length. */
  readonly levels: readonly number[];
}

/** A "sentence" may be a whole table: what lies far from both arguments is left out. */
function cropped(instance: Instance): Instance {
  const { tokens, subject, object } = instance;
  if (tokens.length <= 2 * SENTENCE_REACH) return instance;
  const first = Math.max(0, Math.min(subject.from, object.from) - SENTENCE_REACH);
  const shifted = ({ from, to }: TokenRange): TokenRange => ({ from: from - first, to: to - first });
  const kept = tokens.slice(first, Math.max(subject.to, object.to) + SENTENCE_REACH);
  return { ...instance, tokens: kept, subject: shifted(subject), object: shifted(object) };
}

/** The features of section 2.5 of Roth et al. Without clusters, those that need none. */
export function createFeaturizer(clusters?: WordClusters): Featurizer {
  const cache = new Map<string, Word>();
  const describe = (token: string): Word => {
    let word = cache.get(token);
    if (word) return word;
    const lower = token.toLowerCase();
    const path = (clusters?.get(token) ?? clusters?.get(lower))?.path ?? 'unknown';
    const prefixes = clusters ? CLUSTER_PREFIXES.map((length) => path.slice(0, length)) : [];
    word = { stem: hashOf(stemmer(lower)), levels: [lower, ...prefixes].map((text) => hashOf(text)) };
    if (cache.size >= MAX_CACHED_WORDS) cache.clear();
    cache.set(token, word);
    return word;
  };

  return (instance, emit) => {
    const { tokens, subject, object, pmi } = cropped(instance);
    const words = tokens.map(describe);
    const subjectFirst = subject.from < object.from;
    const [left, right] = subjectFirst ? [subject, object] : [object, subject];
    // Each context ends in a mark for the argument beside it, so that an n-gram says where it stands and in which order.
    const [leftMark, rightMark] = subjectFirst ? [SUBJECT, OBJECT] : [OBJECT, SUBJECT];

    for (let level = 0; level < words[0]!.levels.length; level++) {
      const scale = level === 0 ? 1 : WEIGHTS.clusters;
      const stretch = (from: number, to: number): number[] => {
        const items: number[] = [];
        for (let at = Math.max(from, -1); at < Math.min(to, words.length + 1); at++) {
          items.push(at < 0 || at === words.length ? EDGE : words[at]!.levels[level]!);
        }
        return items;
      };
      const ngrams = (items: number[], longest: number, group: number, weight: number): void =>
        emitNgrams(items, longest, combine(group, level), weight * scale, emit);
      ngrams(
        [...stretch(left.from - OUTER_TOKENS, left.from), leftMark],
        4,
        combine(BEFORE, leftMark),
        WEIGHTS.outside,
      );
      ngrams([leftMark, ...stretch(left.to, right.from), rightMark], 4, combine(BETWEEN, leftMark), WEIGHTS.between);
      ngrams([rightMark, ...stretch(right.to, right.to + OUTER_TOKENS)], 4, combine(AFTER, leftMark), WEIGHTS.outside);
      ngrams(stretch(subject.from, subject.to), level === 0 ? 4 : 3, SUBJECT, WEIGHTS.inside);
      ngrams(stretch(object.from, object.to), level === 0 ? 4 : 3, OBJECT, WEIGHTS.inside);
    }
    emitNgrams(
      words.map(({ stem }) => stem),
      4,
      STEMS,
      WEIGHTS.stems,
      emit,
    );
    emit(DISTANCE, WEIGHTS.distance * Math.log1p(right.from - left.to));
    if (pmi !== undefined && pmi > 0) emit(PMI, (WEIGHTS.arguments * pmi) / 10);
    const pair = argumentFeatures(tokens.slice(subject.from, subject.to), tokens.slice(object.from, object.to));
    for (const [name, value] of pair) if (value !== 0) emit(hashOf(name), WEIGHTS.arguments * value);
  };
}
