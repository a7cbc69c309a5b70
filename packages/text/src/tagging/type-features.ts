import { mix } from '../model/hash.js';
import { EDGE, FINE_CLUSTER_BITS, type Lexicon, type Word, wordAt } from '../model/lexicon.js';
import type { WordRange } from './decode-labels.js';

const REACH = 6;

/** The index after any bracketed aside that starts at `index`. */
export function skipAside(words: readonly Word[], index: number): number {
  if (wordAt(words, index).text !== '(') return index;
  const limit = Math.min(words.length, index + 40);
  for (let end = index; end < limit; end++) if (words[end]!.text === ')') return end + 1;
  return index;
}

/** The nearest lower-case word of some substance in one direction: "founded" in "was founded by Ada Voss and". */
function contentWord(words: readonly Word[], start: number, step: number): Word {
  for (let distance = 0; distance < REACH; distance++) {
    const word = wordAt(words, start + distance * step);
    if (!word.capitalized && word.tag >= 1 && word.tag <= 2) return word;
  }
  return EDGE;
}

/** Features of a whole name and its surroundings, which a word-by-word labeller cannot see at once. */
export function typeFeatures(words: readonly Word[], { from, to }: WordRange, lexicon: Lexicon): number[] {
  const name = words.slice(from, to);
  const first = name[0]!;
  const last = name.at(-1)!;
  // "University" in "University of Texas".
  const head = name.find((_, index) => /^(?:of|for|in|on)$/.test(name[index + 1]?.text ?? '')) ?? last;
  const next = skipAside(words, to);
  const [before, twoBefore] = [wordAt(words, from - 1), wordAt(words, from - 2)];
  const [after, twoAfter] = [wordAt(words, next), wordAt(words, next + 1)];
  const [left, right] = [contentWord(words, from - 1, -1), contentWord(words, next, 1)];
  const size = Math.min(name.length, 2);
  const features = [
    mix(1, Math.min(name.length, 5)),
    mix(2, mix(lexicon.nameFlags(name), size)),
    mix(
      3,
      name.slice(0, 4).reduce((key, word) => mix(key, word.shape), 0),
    ),
    mix(
      4,
      name.slice(0, 4).reduce((key, word) => mix(key, word.lowerCase), 0),
    ),
    mix(5, mix(first.leaning, last.leaning)),
    mix(6, mix(mix(first.starts, last.ends), size)),
    mix(7, before.id),
    mix(8, after.id),
    mix(9, mix(twoBefore.commonId, before.commonId)),
    mix(10, mix(after.commonId, twoAfter.commonId)),
    mix(11, mix(before.commonId, after.commonId)),
    mix(12, mix(before.cluster, Number(before.capitalized))),
    mix(13, mix(after.cluster, Number(after.capitalized))),
    mix(14, mix(left.id, before.commonId)),
    mix(15, mix(right.id, Number(right === after))),
    mix(16, left.cluster),
    mix(17, right.cluster),
    mix(18, mix(twoBefore.capitalized ? twoBefore.leaning : -1, before.commonId)),
    mix(19, mix(twoAfter.capitalized ? twoAfter.leaning : -1, after.commonId)),
    mix(20, mix(Number(next > to), next > to ? words[to + 1]!.shape : 0)),
    mix(21, mix(lexicon.genderOf(first) ? 1 : 0, size)),
  ];
  for (const [role, word] of (size === 1
    ? [[30, first]]
    : [
        [40, first],
        [50, last],
        [60, head],
      ]) as [number, Word][]) {
    features.push(
      mix(role, word.frequency || word.cluster ? word.id : 0),
      mix(role + 1, word.cluster),
      mix(role + 2, word.cluster >> FINE_CLUSTER_BITS),
      mix(role + 3, word.leaning),
      mix(role + 4, word.suffixes[0]),
      mix(role + 5, word.suffixes[1]),
      mix(role + 6, mix(word.alone, word.lowerCase)),
    );
    if (word.brown[0]) features.push(mix(role + 7, word.brown[1]), mix(role + 8, word.brown[2]));
  }
  for (const word of name) features.push(mix(70, word.frequency ? word.id : 0), mix(71, word.cluster));
  return features;
}
