import { mix } from '../model/hash.js';
import { EDGE, FINE_CLUSTER_BITS, type Lexicon, type Word, wordAt } from '../model/lexicon.js';
import type { WordRange } from './decode-labels.js';

const REACH = 6;
const TOPIC_REACH = 12;

/** A lower-case word that is usually a noun or a verb, the first two of `PARTS_OF_SPEECH`. */
function isContentWord({ capitalized, tag }: Word): boolean {
  return !capitalized && (tag === 1 || tag === 2);
}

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
    if (isContentWord(word)) return word;
  }
  return EDGE;
}

/** Features of what stands around a name. */
export function contextFeatures(words: readonly Word[], { from, to }: WordRange): number[] {
  const next = skipAside(words, to);
  const before = wordAt(words, from - 1);
  const twoBefore = wordAt(words, from - 2);
  const after = wordAt(words, next);
  const twoAfter = wordAt(words, next + 1);
  const left = contentWord(words, from - 1, -1);
  const right = contentWord(words, next, 1);
  const features = [
    mix(1, before.id),
    mix(2, after.id),
    mix(3, mix(twoBefore.commonId, before.commonId)),
    mix(4, mix(after.commonId, twoAfter.frequency > 1 && !twoAfter.capitalized ? twoAfter.id : 0)),
    mix(5, mix(before.commonId, after.commonId)),
    mix(6, mix(before.cluster, Number(before.capitalized))),
    mix(7, mix(after.cluster, Number(after.capitalized))),
    mix(8, mix(left.id, before.commonId)),
    mix(9, mix(right.id, Number(right === after))),
    mix(10, mix(left.cluster, Number(left === before))),
    mix(11, mix(right.cluster, Number(before === EDGE))),
    mix(12, mix(twoBefore.capitalized ? twoBefore.leaning : -1, before.commonId)),
    mix(13, mix(twoAfter.capitalized ? twoAfter.leaning : -1, after.commonId)),
    mix(14, next > to ? words[to + 1]!.shape : 0),
  ];
  // The subject matter bends a name's usual type: among words of sport, a town's name is a team's.
  const usualType = to - from === 1 ? (words[from]!.leaning + 3) >> 2 : -1;
  for (let index = Math.max(0, from - TOPIC_REACH); index < Math.min(words.length, to + TOPIC_REACH); index++)
    if (isContentWord(words[index]!)) features.push(mix(15, mix(words[index]!.cluster, usualType)));
  return features;
}

function addSpelling(features: number[], word: Word, role: number): void {
  features.push(
    mix(role, word.frequency || word.cluster ? word.id : 0),
    mix(role + 1, word.cluster),
    mix(role + 2, word.cluster >> FINE_CLUSTER_BITS),
    mix(role + 3, mix(word.leaning, word.lowerCase)),
    mix(role + 4, word.suffixes[0]),
    mix(role + 5, word.suffixes[1]),
    mix(role + 6, word.suffixes[2]),
  );
  if (word.brown[0]) features.push(mix(role + 7, word.brown[1]), mix(role + 8, word.brown[2]));
}

/** Features of a name's own words. */
export function spellingFeatures(name: readonly Word[]): number[] {
  const first = name[0]!;
  const last = name.at(-1)!;
  let [shapes, casings] = [0, 0];
  for (const word of name.slice(0, 4)) {
    shapes = mix(shapes, word.shape);
    casings = mix(casings, word.lowerCase + 1);
  }
  const features = [
    mix(20, Math.min(name.length, 5)),
    mix(21, shapes),
    mix(22, casings),
    mix(23, mix(first.leaning, last.leaning)),
  ];
  if (name.length === 1) addSpelling(features, first, 30);
  else {
    addSpelling(features, first, 40);
    addSpelling(features, last, 50);
    // "University" in "University of Texas".
    const link = name.findIndex(({ text }) => text === 'of' || text === 'for' || text === 'in' || text === 'on');
    addSpelling(features, link > 0 ? name[link - 1]! : last, 60);
  }
  for (const word of name) features.push(mix(70, word.frequency ? word.id : 0), mix(71, word.cluster));
  return features;
}

/** What the gazetteer says of a name and of its first and last words. */
export function gazetteerFeatures(name: readonly Word[], lexicon: Lexicon): number[] {
  const first = name[0]!;
  const last = name.at(-1)!;
  const size = Math.min(name.length, 2);
  return [
    mix(80, mix(lexicon.nameFlags(name), size)),
    mix(81, mix(mix(first.starts, last.ends), size)),
    mix(82, mix(lexicon.genderOf(first) ? 1 : 0, size)),
    mix(83, mix(first.alone, size)),
    mix(84, mix(last.alone, size)),
    mix(85, name.length === 2 && lexicon.genderOf(first) ? mix(first.starts, last.lowerCase) : 0),
  ];
}
