import * as model from '@askfacts/text/model';
import { type LabelledSentence, OTHER, PLACE } from './corpora.js';

/** A sentence with what is known of its labels. */
export interface NameExample {
  readonly labelling: 'reference' | 'full' | 'partial';
  readonly words: readonly model.Word[];
  /** The names that are certain. */
  readonly names: readonly model.TypedRange[];
  /** For each word, a bit for each label that it may have. */
  readonly allowed: readonly number[];
}

const OUTSIDE = 1;
const ANY = 2 ** model.LABELS - 1;
const CALENDAR = /^(?:I|January|February|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber|\w+day)$/;
const { city, region, country, nationality } = model.NAME_FLAGS;

/** Some corpora call "French" a place. */
function isDemonym(name: readonly model.Word[], lexicon: model.Lexicon): boolean {
  const flags = lexicon.nameFlags(name);
  if (flags & nationality) return true;
  return name.length === 1 && !(flags & (city | region | country)) && /(?:[ie]an|ese|ish|ans)$/.test(name[0]!.text);
}

/** In a partly labelled corpus, an unmarked capital may be an unmarked name, and so may what joins two of them. */
function allowedIfUnmarked(words: readonly model.Word[], unmarked: readonly boolean[], index: number): number {
  const word = words[index]!;
  const isOpen = (at: number): boolean =>
    unmarked[at] === true && words[at]!.capitalized && !CALENDAR.test(words[at]!.text);
  if (isOpen(index)) {
    if (index === 0 && word.lowerCase >= 4 && !isOpen(1)) return OUTSIDE;
    return index > 0 && word.lowerCase <= 1 && word.text.length > 3 ? ANY - OUTSIDE : ANY;
  }
  const [left, right] = [isOpen(index - 1) || isOpen(index - 2), isOpen(index + 1) || isOpen(index + 2)];
  if (/\d/.test(word.text)) return left || right ? ANY : OUTSIDE;
  if (/^(?:al|van|de)$/.test(word.text)) return right ? ANY : OUTSIDE;
  if (word.text === '-' || model.wordAt(words, index - 1).text === '-') return left || right ? ANY : OUTSIDE;
  return left && right && word.text.length <= 4 && !/^[,()";]$/.test(word.text) ? ANY : OUTSIDE;
}

/**
 * `reference` labels are taken as they are. Others are brought into line with them, and are left open where corpora
 * disagree, as on the last word of "Boeing 747 aircraft".
 */
export function toExample(
  sentence: LabelledSentence,
  labelling: NameExample['labelling'],
  lexicon: model.Lexicon,
): NameExample {
  const words = sentence.tokens.map(({ text }) => lexicon.word(text));
  const unmarked = words.map((_, index) => !sentence.names.some(({ from, to }) => from <= index && index < to));
  const allowed = words.map((_, index) =>
    labelling === 'partial' && unmarked[index] ? allowedIfUnmarked(words, unmarked, index) : OUTSIDE,
  );
  const names: model.TypedRange[] = [];
  for (const marked of sentence.names) {
    const { to } = marked;
    const from = marked.from + Number(words[marked.from]!.text === 'the');
    const name = words.slice(from, to);
    if (!name.some((word) => word.capitalized)) continue;
    const hasClearEdges = name[0]!.capitalized && /[\p{Lu}\d]/u.test(name.at(-1)!.text);
    const isReachable = name.every((_, offset) => model.mayBeInName(words, from + offset));
    if (!isReachable || (labelling !== 'reference' && !hasClearEdges && name.at(-2)?.text !== '-')) {
      allowed.fill(ANY, from, to);
      continue;
    }
    const type = labelling !== 'reference' && marked.type === PLACE && isDemonym(name, lexicon) ? OTHER : marked.type;
    names.push({ from, to, type });
    for (let index = from; index < to; index++) allowed[index] = 1 << model.labelAt({ from, to }, type, index);
  }
  return {
    labelling,
    words,
    names,
    allowed: allowed.map((labels, index) => (model.mayBeInName(words, index) ? labels : OUTSIDE)),
  };
}
