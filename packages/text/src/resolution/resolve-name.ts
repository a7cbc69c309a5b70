import type { Entity, Span } from '@askfacts/core';
import { type ListedDraft, lowerAt, type NameDraft, type Parse, valueOf } from '../mentions/draft.js';
import { genderOfNoun, typeOfNoun } from '../mentions/nouns.js';
import { type Gender, type Lexicon, NAME_FLAGS, type Word } from '../model/lexicon.js';
import { tokenize } from '../tokenize.js';
import { genderFit } from './agreement.js';
import type { Discourse } from './discourse.js';
import { keyOf, Memory, NameIndex } from './name-index.js';
import { Referent, typedAs, typedByScores } from './referent.js';

const KNOWN_PLACE = NAME_FLAGS.city | NAME_FLAGS.region | NAME_FLAGS.country;

function statedGender(parse: Parse, { from, noun }: NameDraft | ListedDraft): Gender {
  return genderOfNoun(lowerAt(parse, from - 1)) ?? genderOfNoun(noun ?? '');
}

/** Gives each name its referent: one met before, in full or at greater length, or a new one. */
export class NameResolver {
  readonly #index = new NameIndex();
  readonly #listed = new Memory<Referent>();
  /** Type scores for each name, pooled over the stretch of text in hand. */
  pooledScores: ReadonlyMap<string, readonly number[]> = new Map();

  constructor(
    private readonly discourse: Discourse,
    private readonly lexicon: Lexicon,
  ) {}

  /** `before` is the referent of a name that this one follows in brackets. */
  resolve(parse: Parse, draft: NameDraft | ListedDraft, span: Span, before?: Referent): Referent {
    const words = parse.words.slice(draft.from, draft.to);
    const entity = draft.kind === 'listed' ? this.#chooseEntity(draft.entities, span.text) : undefined;
    const referent = entity
      ? this.#listedReferent(entity, words, draft, span)
      : (this.#defineAcronym(words, before) ??
        this.#recall(parse, words, draft) ??
        this.#introduce(parse, words, draft, span));
    if (draft.noun) {
      const nounType = typeOfNoun(draft.noun);
      if (!nounType || referent.odds(nounType) > 0.1) referent.addNoun(draft.noun);
      if (referent.typed.type === 'person') referent.gender ??= statedGender(parse, draft);
    }
    return referent;
  }

  /** Merges a document's heading with the name that its text opens with, if that is the heading at greater length. */
  absorb(heading: Referent, fuller: Referent): boolean {
    const isSame = !heading.listed && heading.words.every((word) => fuller.words.includes(word));
    if (isSame) this.#index.replace(this.#wordsOf(heading.value), heading, fuller);
    return isSame;
  }

  #wordsOf(name: string): Word[] {
    return tokenize(name).map(({ text }) => this.lexicon.word(text));
  }

  /** Of entities that share a name: the one that it is the main name of, else the one in mind. */
  #chooseEntity(entities: readonly Entity[], text: string): Entity | undefined {
    if (entities.every(({ name }) => name === entities[0]!.name)) return entities[0];
    const met = entities.flatMap(({ name }) => this.#listed.get(name) ?? []);
    const inMind = met.length === 1 ? met[0] : this.discourse.choose(() => 1, met);
    return entities.find(({ name }) => name === text) ?? entities.find(({ name }) => name === inMind?.value);
  }

  #listedReferent(entity: Entity, words: readonly Word[], draft: NameDraft | ListedDraft, span: Span): Referent {
    const known = this.#listed.get(entity.name);
    if (known) return known;
    const type = entity.type ?? (/\p{Lu}/u.test(span.text) ? undefined : 'term');
    const referent = new Referent(type ? typedAs(type) : this.#typed(words, draft), span, entity.name);
    referent.listed = true;
    this.#listed.set(entity.name, referent);
    this.#register(this.#wordsOf(entity.name), referent);
    return referent;
  }

  #typed(words: readonly Word[], draft: NameDraft | ListedDraft): Referent['typed'] {
    return typedByScores(this.pooledScores.get(keyOf(words)) ?? draft.scores);
  }

  /** "Deutsches Zentrum für Luft- und Raumfahrt (DLR)": the letters need only occur in order. */
  #defineAcronym(words: readonly Word[], before: Referent | undefined): Referent | undefined {
    const { text, lower } = words[0]!;
    if (!before || before.typed.type === 'person' || words.length > 1 || !/^\p{Lu}\p{L}?\p{Lu}\p{L}{0,8}$/u.test(text))
      return undefined;
    const full = before.words.join(' ');
    let at = 0;
    const isSpelledOut = full[0] === lower[0] && [...lower].every((letter) => (at = full.indexOf(letter, at) + 1) > 0);
    if (!isSpelledOut) return undefined;
    this.#index.full.set(lower, before);
    return before;
  }

  #recall(parse: Parse, words: readonly Word[], draft: NameDraft | ListedDraft): Referent | undefined {
    const same = this.#index.full.get(keyOf(words));
    const longer = this.#index.longerThan(words);
    if (longer.length === 0 || same?.listed) return same;

    const own = typedByScores(draft.scores).typeOdds;
    const flags = this.lexicon.nameFlags(words);
    const isAcronym = words[0]!.text === words[0]!.text.toUpperCase() && words.length === 1;
    const standsAsPlace =
      /^(?:in|near|at|from|to)$/.test(lowerAt(parse, draft.from - 1)) && lowerAt(parse, draft.to) !== "'s";
    const gender = statedGender(parse, draft);
    const candidates = longer.filter((referent) => {
      if (isAcronym) return referent.typed.type !== 'person' || referent.words.includes(words[0]!.lower);
      if (referent.typed.type !== 'person')
        return (!same || same.odds('organization') > 0.3) && !(flags & KNOWN_PLACE && (own.place ?? 0) > 0.4);
      // "Mrs Weiss" is not Anton Weiss, and "the Weiss family" is nobody in particular.
      const isOther = genderFit(referent, gender) < 1 || /^(?:family|brothers|sisters)$/.test(lowerAt(parse, draft.to));
      return !isOther && !((own.place ?? 0) > 0.7 && standsAsPlace);
    });
    if (same && candidates.length > 0 && same.words.length > words.length) return same;
    if (candidates.length <= 1) return candidates[0] ?? same;
    const isSurname = (referent: Referent): boolean => referent.words.at(-1) === words.at(-1)!.lower;
    const chosen = this.discourse.choose(
      (referent) =>
        (referent === this.discourse.topic ? 3 : 1) *
        (referent.typed.type === 'person'
          ? (own.person ?? 0) + (isSurname(referent) ? 0.4 : 0.2)
          : (own.organization ?? 0) + 0.2),
      candidates,
    );
    return chosen ?? same;
  }

  #introduce(parse: Parse, words: readonly Word[], draft: NameDraft | ListedDraft, span: Span): Referent {
    const referent = new Referent(this.#typed(words, draft), span, valueOf(parse, draft));
    this.#register(words, referent);
    return referent;
  }

  #register(words: readonly Word[], referent: Referent): void {
    referent.words = words.map((word) => word.lower);
    if (referent.odds('person') > 0.05)
      referent.likelyGender = genderOfNoun(words[0]!.lower) ?? this.lexicon.genderOf(words[0]!);
    this.#index.add(words, referent);
  }
}
