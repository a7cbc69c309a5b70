import type { Span } from '@askfacts/core';
import type { Mention, Sentence } from '../mention.js';
import { type Draft, lowerAt, type Parse, posAt, textOf, valueOf } from '../mentions/draft.js';
import { genderOfNoun, typeOfNoun } from '../mentions/nouns.js';
import { PRONOUNS } from '../mentions/pronouns.js';
import { type Lexicon, NAME_FLAGS } from '../model/lexicon.js';
import { descriptionFit } from './agreement.js';
import { Discourse } from './discourse.js';
import { keyOf } from './name-index.js';
import { Referent, type Typed, typedAs } from './referent.js';
import { NameResolver } from './resolve-name.js';
import { PronounResolver, UNRESOLVED_TYPES } from './resolve-pronoun.js';
import { type Role, ROLE_WEIGHTS, rolesOf } from './roles.js';

export interface DraftedSentence {
  readonly parse: Parse;
  readonly drafts: readonly Draft[];
}

/** A sentence while its mentions are being resolved, left to right. */
export interface Reading extends DraftedSentence {
  readonly roles: readonly Role[];
  readonly referents: (Referent | undefined)[];
}

/** The topic is the first named subject, if it comes this early. */
const OPENING_SENTENCES = 3;

/** Each name's type scores averaged over its mentions, and firmer the more there are. */
function poolScores(block: readonly DraftedSentence[]): Map<string, number[]> {
  const pools = new Map<string, (readonly number[])[]>();
  for (const { parse, drafts } of block) {
    for (const draft of drafts) {
      if (!('scores' in draft)) continue;
      const key = keyOf(parse.words.slice(draft.from, draft.to));
      if (!pools.get(key)?.push(draft.scores)) pools.set(key, [draft.scores]);
    }
  }
  const pooled = new Map<string, number[]>();
  for (const [key, pool] of pools) {
    const factor = Math.min(pool.length, 4) ** 0.2 / pool.length;
    pooled.set(
      key,
      pool[0]!.map((_, type) => factor * pool.reduce((sum, scores) => sum + scores[type]!, 0)),
    );
  }
  return pooled;
}

function spanOfDraft(parse: Parse, draft: Draft): Span {
  return { text: textOf(parse, draft), start: parse.tokens[draft.from]!.start, end: parse.tokens[draft.to - 1]!.end };
}

function unresolvedType(parse: Parse, draft: Draft): Typed {
  if (draft.kind === 'value') return typedAs(draft.type);
  if (draft.kind === 'pronoun') return UNRESOLVED_TYPES[PRONOUNS.get(lowerAt(parse, draft.from))!.refersTo];
  return typedAs(draft.kind === 'description' ? typeOfNoun(lowerAt(parse, draft.to - 1))! : 'term');
}

function toMention(parse: Parse, draft: Draft, referent: Referent | undefined): Mention {
  const { text, start, end } = spanOfDraft(parse, draft);
  const kind = draft.kind === 'listed' ? (referent!.typed.type === 'term' ? 'term' : 'name') : draft.kind;
  if (!referent?.name) {
    const { type, typeOdds } = unresolvedType(parse, draft);
    return {
      text,
      start,
      end,
      kind,
      type,
      typeOdds,
      value: draft.kind === 'value' ? draft.value : valueOf(parse, draft),
    };
  }
  const { typed, name, value, listed } = referent;
  const mention: { -readonly [Key in keyof Mention]: Mention[Key] } = {
    text,
    start,
    end,
    kind,
    type: typed.type,
    typeOdds: typed.typeOdds,
    value,
  };
  if (name.start !== start && value !== valueOf(parse, draft)) mention.antecedent = name;
  if (listed) mention.listed = true;
  return mention;
}

/** Follows one document from start to end, and ties each mention to what it stands for. */
export class Resolver {
  readonly #discourse = new Discourse();
  readonly #pronouns = new PronounResolver(this.#discourse);
  readonly #names: NameResolver;

  constructor(private readonly lexicon: Lexicon) {
    this.#names = new NameResolver(this.#discourse, lexicon);
  }

  *resolve(block: readonly DraftedSentence[]): Generator<Sentence> {
    this.#names.pooledScores = poolScores(block);
    for (const { parse, drafts } of block) {
      const reading: Reading = { parse, drafts, roles: rolesOf(parse, drafts), referents: [] };
      drafts.forEach((_, index) => this.#read(reading, index));
      this.#pronouns.finishSentence(reading);
      this.#discourse.sentence++;
      const { text, start, end, tokens } = parse;
      const mentions = drafts.map((draft, index) => toMention(parse, draft, reading.referents[index]));
      yield { text, start, end, tokens, mentions };
    }
  }

  #read(reading: Reading, index: number): void {
    const { parse, drafts, roles, referents } = reading;
    const draft = drafts[index]!;
    const role = roles[index]!;
    const referent = (referents[index] = this.#referentOf(reading, index));
    const isNationality =
      draft.kind === 'name' && this.lexicon.nameFlags(parse.words.slice(draft.from, draft.to)) & NAME_FLAGS.nationality;
    if (!referent || isNationality) return;

    const discourse = this.#discourse;
    discourse.mention(referent, ROLE_WEIGHTS[role] * (referent.name ? 1 : 0.7));
    if (role !== 'subject' || !referent.name || draft.kind === 'term') return;
    if (discourse.sentence < OPENING_SENTENCES) discourse.topic ??= referent;
    if (lowerAt(parse, draft.to) === 'and' && drafts[index + 1]?.kind === 'name') {
      const group = Object.assign(new Referent(typedAs('other')), { plural: true });
      discourse.mention(group, ROLE_WEIGHTS.subject);
    }
  }

  #referentOf(reading: Reading, index: number): Referent | undefined {
    const { parse, drafts, referents } = reading;
    const draft = drafts[index]!;
    switch (draft.kind) {
      case 'value':
        return undefined;
      case 'pronoun':
        return this.#pronouns.resolve(reading, index);
      case 'term':
        return this.#commonReferent(reading, index);
      case 'description': {
        const noun = lowerAt(parse, draft.to - 1);
        const referent = this.#describedReferent(reading, index, noun);
        referent?.addNoun(noun);
        return referent ?? this.#commonReferent(reading, index);
      }
      default: {
        const isAside = drafts[index - 1]?.to === draft.from - 1 && lowerAt(parse, draft.from - 1) === '(';
        return this.#names.resolve(parse, draft, spanOfDraft(parse, draft), isAside ? referents[index - 1] : undefined);
      }
    }
  }

  #describedReferent({ parse, drafts, roles, referents }: Reading, index: number, noun: string): Referent | undefined {
    const { from, to } = drafts[index]!;
    // "the new company" and "the parent company" are some other one.
    const modifiers = parse.words.slice(from + 1, to - 1);
    if (
      modifiers.some(({ lower }) =>
        /^(?:new|parent|holding|rival|local|nearby|second|third|original|resulting|combined|national)$/.test(lower),
      )
    )
      return undefined;
    // In "Acme bought the company", the company is not Acme.
    const subject = roles[index] === 'object' ? referents[roles.indexOf('subject')] : undefined;
    const isTopic = (referent: Referent): boolean => referent === this.#discourse.topic;
    return this.#discourse.choose((referent) =>
      referent === subject ? 0 : descriptionFit(referent, noun) * (isTopic(referent) ? 1.5 : 1),
    );
  }

  /** A common noun matters only as a subject, or as a rival to a name for "they" or "the company". */
  #commonReferent({ parse, drafts, roles }: Reading, index: number): Referent | undefined {
    const draft = drafts[index]!;
    const role = roles[index];
    const noun = lowerAt(parse, draft.to - 1);
    const type = typeOfNoun(noun);
    const plural = /[^siu]s$|^(?:people|men|women|children)$/.test(noun) && !type && lowerAt(parse, draft.to) !== 'is';
    const isSubject = role === 'subject' || role === 'laterSubject';
    if (
      !isSubject &&
      !(role === 'object' && (plural || (type && posAt(parse, draft.from - 2) === 'VERB' && type !== 'person')))
    )
      return undefined;
    const isBare =
      draft.kind === 'term' &&
      isSubject &&
      !type &&
      !/^(?:DET|PRON|PART|ADJ|NUM|PROPN)$/.test(posAt(parse, draft.from - 1)) &&
      lowerAt(parse, draft.to) !== 'of' &&
      parse.tokens.length > draft.to + 1;
    const referent = isBare
      ? new Referent(typedAs('term'), spanOfDraft(parse, draft), valueOf(parse, draft))
      : new Referent(typedAs(type ?? 'term'));
    referent.plural = plural;
    referent.gender = genderOfNoun(noun);
    referent.addNoun(noun);
    return referent;
  }
}
