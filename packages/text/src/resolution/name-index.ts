import { LEGAL_FORMS, typeOfNoun } from '../mentions/nouns.js';
import { NAME_FLAGS, type Word } from '../model/lexicon.js';
import type { Referent } from './referent.js';

const REMEMBERED_KEYS = 10_000;
const NAMESAKES = 6;
const GENERATION = /^(?:jr\.?|sr\.?|ii|iii|iv|,)$/;
const GEOGRAPHIC = NAME_FLAGS.country | NAME_FLAGS.region | NAME_FLAGS.nationality;

/** A map that forgets the keys that have gone unused the longest, half its contents at a time. */
export class Memory<Value> {
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  get(key: string): Value | undefined {
    const young = this.#young.get(key);
    const old = young ? undefined : this.#old.get(key);
    if (old) this.set(key, old);
    return young ?? old;
  }

  set(key: string, value: Value): void {
    if (this.#young.size >= REMEMBERED_KEYS) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
  }
}

export function keyOf(words: readonly Word[]): string {
  return words.length === 1 ? words[0]!.lower : words.map((word) => word.lower).join(' ');
}

/** Surname, given name, and the two without what stands between them. */
function personalForms(name: readonly Word[]): string[] {
  const end = name.findIndex((word, index) => index > 0 && (GENERATION.test(word.lower) || word.lower === 'of'));
  const parts = end < 0 ? name : name.slice(0, end);
  const forms = end < 0 ? [] : [keyOf(parts)];
  for (let index = 1; index < parts.length; index++) {
    if (parts[index]!.text === '-' || parts[index - 1]!.text === '-') continue;
    forms.push(keyOf(parts.slice(index)), keyOf(parts.slice(0, index)), keyOf([parts[0]!, ...parts.slice(index)]));
    if (parts[index]!.capitalized && parts[index]!.lower.length > 2) forms.push(parts[index]!.lower);
    // A nickname: Wilfried "Willi" Schneider.
    if (parts[index + 1]?.lower === '"') forms.push(keyOf([parts[index]!, parts.at(-1)!]));
  }
  return forms;
}

/** Leading words: "Quillon" for "Quillon Robotics Ltd", but not "Texas" for "Texas Instruments". */
function corporateForms(whole: readonly Word[]): string[] {
  const name = whole[0]!.lower === 'the' ? whole.slice(1) : whole;
  const forms = name === whole ? [] : [keyOf(name)];
  for (let end = name.length - 1; end > 0; end--) {
    const dropsLegalForm = name.slice(end).every(({ lower }) => LEGAL_FORMS.has(lower) || lower === ',');
    const dropsCommonWords = name
      .slice(end)
      .every((word) => word.lowerCase >= 2 || LEGAL_FORMS.has(word.lower) || word.lower.endsWith('s'));
    const { frequency, lowerCase, lower, alone } = name[0]!;
    const isDistinctive = end > 1 || ((frequency < 3 || lowerCase <= 2) && !typeOfNoun(lower) && !(alone & GEOGRAPHIC));
    if (dropsLegalForm || (dropsCommonWords && isDistinctive && name[end]!.capitalized))
      forms.push(keyOf(name.slice(0, end)));
  }
  return forms;
}

function acronyms(name: readonly Word[]): string[] {
  const lettered = name.filter(({ lower }) => /^\p{L}/u.test(lower) && lower !== 'the');
  const capitals = lettered.filter((word) => word.capitalized);
  const bare = capitals.filter((word) => !LEGAL_FORMS.has(word.lower));
  return [lettered, capitals, bare].flatMap((words) =>
    words.length > 1 ? words.map(({ lower }) => lower[0]!.toUpperCase()).join('') : [],
  );
}

/** The names that a document has used, under their full and their short forms. */
export class NameIndex {
  readonly full = new Memory<Referent>();
  readonly #short = new Memory<Referent[]>();

  add(name: readonly Word[], referent: Referent): void {
    this.full.set(keyOf(name), referent);
    if (name.length === 1 || name.length > 12) return;
    const { type } = referent.typed;
    const forms = type === 'person' ? personalForms(name) : acronyms(name);
    if (type !== 'person' && referent.odds('person') >= 0.25) forms.push(...personalForms(name));
    if (type !== 'person' && referent.odds('organization') >= 0.25) forms.push(...corporateForms(name));
    for (const form of forms) {
      const namesakes = this.#short.get(form) ?? [];
      if (!namesakes.includes(referent)) this.#short.set(form, [...namesakes.slice(1 - NAMESAKES), referent]);
    }
  }

  /** Hands a name's forms over to a fuller name of the same thing. */
  replace(name: readonly Word[], old: Referent, fuller: Referent): void {
    this.full.set(keyOf(name), fuller);
    for (const form of [...personalForms(name), ...corporateForms(name), ...acronyms(name)]) {
      const namesakes = this.#short.get(form);
      if (namesakes?.includes(old))
        this.#short.set(form, [...namesakes.filter((other) => other !== old && other !== fuller), fuller]);
    }
  }

  /** The longer names that this one may be short for. */
  longerThan(name: readonly Word[]): readonly Referent[] {
    const { text } = name[0]!;
    const isAcronym = name.length === 1 && text.length > 1 && text === text.toUpperCase();
    return (isAcronym ? this.#short.get(text.replaceAll('.', '')) : undefined) ?? this.#short.get(keyOf(name)) ?? [];
  }
}
