import { mix } from '../model/hash.js';
import { FINE_CLUSTER_BITS, type Lexicon, type Word, wordAt } from '../model/lexicon.js';
import { lookUp } from '../model/lookup-table.js';

const LONGEST_LISTED_NAME = 7;

/** For each word, its place in the longest gazetteer name of several words that covers it, and that name's flags. */
export function gazetteerMarks(words: readonly Word[], lexicon: Lexicon): number[] {
  const marks = words.map(() => 0);
  for (let start = 0; start < words.length; start++) {
    if (!words[start]!.capitalized || !words[start]!.starts) continue;
    let key = mix(0, words[start]!.id);
    let [last, flags] = [start, 0];
    for (let index = start + 1; index < Math.min(words.length, start + LONGEST_LISTED_NAME); index++) {
      key = mix(key, words[index]!.id);
      const found = words[index]!.ends && lookUp(lexicon.tables.names, key);
      if (found) [last, flags] = [index, found];
    }
    if (!flags) continue;
    marks.fill(flags * 4 + 2, start, last);
    marks[start] = flags * 4 + 1;
    marks[last] = flags * 4 + 3;
    start = last;
  }
  return marks;
}

/** Only words near a capital can be part of a name. The rest, about half of all, are never scored. */
export function mayBeInName(words: readonly Word[], index: number): boolean {
  for (let near = Math.max(0, index - 2); near <= index + 2 && near < words.length; near++) {
    const word = words[near]!;
    if (word.capitalized && !(near === 0 && word.frequency === 3 && word.lowerCase === 5 && index > 0)) return true;
  }
  return false;
}

/** Capitalisation, set against how the word is usually written. */
function casing(word: Word): number {
  return word.lowerCase * 2 + Number(word.capitalized);
}

function addNeighbour(features: number[], word: Word, side: number): void {
  const capital = Number(word.capitalized);
  features.push(
    mix(side, word.frequency > 1 ? word.id + capital : 0),
    mix(side + 1, mix(word.shape, word.lowerCase)),
    mix(side + 2, word.cluster * 2 + capital),
    mix(side + 3, (word.cluster >> FINE_CLUSTER_BITS) * 2 + capital),
    mix(side + 4, word.leaning * 2 + capital),
    mix(side + 5, capital ? mix(word.starts, word.ends) : word.tag),
  );
  if (word.brown[0]) features.push(mix(side + 6, word.brown[1]), mix(side + 7, word.brown[2]));
}

/** The first few of a word's features are the broadest. */
export const BASIC_LABEL_FEATURES = 5;

/** Spelling, word classes and gazetteer marks of a word and its neighbours, after Chrupała and Klakow (2010). */
export function labelFeatures(words: readonly Word[], marks: readonly number[], index: number): number[] {
  const word = words[index]!;
  const before = wordAt(words, index - 1);
  const after = wordAt(words, index + 1);
  const twoBefore = wordAt(words, index - 2);
  const twoAfter = wordAt(words, index + 2);
  const capital = Number(word.capitalized);
  const features = [
    mix(1, word.frequency > 1 ? word.id + capital : 0),
    mix(2, casing(word) * 2 + Number(index === 0)),
    mix(3, (word.cluster >> FINE_CLUSTER_BITS) * 2 + capital),
    mix(4, mix(mix(before.shape, word.shape), after.shape)),
    mix(5, mix(mix(casing(before), casing(word)), casing(after))),
    mix(6, word.shape),
    mix(7, word.tag * 4 + capital * 2 + Number(index === 0)),
    mix(8, word.cluster * 2 + capital),
    mix(9, word.leaning * 2 + capital),
    mix(10, marks[index]!),
    mix(11, mix(before.commonId, capital)),
    mix(12, mix(after.commonId, capital * 2 + Number(twoAfter.capitalized))),
    mix(13, mix(twoBefore.commonId, Number(before.capitalized))),
    mix(14, mix(twoAfter.commonId, Number(after.capitalized))),
    mix(15, mix(twoBefore.capitalized ? twoBefore.leaning + 32 : twoBefore.tag, before.commonId)),
    mix(16, mix(twoAfter.capitalized ? twoAfter.leaning + 32 : twoAfter.tag, after.commonId)),
  ];
  if (capital) {
    features.push(
      mix(17, word.prefix),
      mix(18, word.suffixes[0]),
      mix(19, word.suffixes[1]),
      mix(20, word.alone),
      mix(21, mix(word.starts, word.ends)),
      mix(22, twoBefore.cluster),
      mix(23, twoAfter.cluster),
    );
  } else features.push(mix(24, mix(mix(word.commonId, casing(before)), casing(after))));
  if (word.brown[0]) for (let depth = 0; depth < 4; depth++) features.push(mix(25 + depth, word.brown[depth]!));
  addNeighbour(features, before, 30);
  addNeighbour(features, after, 40);
  return features;
}
