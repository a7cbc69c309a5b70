import type { Span } from '@askfacts/core';
import type { Mention, Sentence } from '../mention.js';
import { type Draft, lowerAt, type Parse, posAt, textOf, valueOf } from '../mentions/draft.js';
import { describingNoun } from '../mentions/describe-name.js';
import { genderOfNoun, typeOfNoun } from '../mentions/nouns.js';
import { PRONOUNS } from '../mentions/pronouns.js';
import { type Lexicon, NAME_FLAGS } from '../model/lexicon.js';
import { descriptionFit } from './agreement.js';
import { Discourse } from './discourse.js';
import { Memory } from './name-index.js';
import { poolScores } from './pool-scores.js';
import type { DraftedSentence, Reading } from './reading.js';
import { Referent, type Typed, typedAs } from './referent.js';
import { NameResolver } from './resolve-name.js';
import { PronounResolver, UNRESOLVED_TYPES } from './resolve-pronoun.js';
import { followerOf, ROLE_WEIGHTS, rolesOf } from './roles.js';

/** The topic is the first named subject, if it comes this early. */
const OPENING_SENTENCES = 3;

function spanOfDraft(parse: Parse, draft: Draft): Span {
  return { text: textOf(parse, draft), start: parse.tokens[draft.from]!.start, end: parse.tokens[draft.to - 1]!.end };
}

/** A term with no determiner that a verb follows names its thing much as a name does: "Metformin lowers ...". */
function standsAlone(parse: Parse, { kind, from, to }: Draft): boolean {
  const hasDeterminer = /^(?:DET|PRON|PART|ADJ|NUM|PROPN)$/.test(posAt(parse, from - 1));
  return kind === 'term' && !hasDeterminer && /^(?:VERB|AUX|ADV)$/.test(posAt(parse, followerOf(parse, to)));
}

function unresolvedType(parse: Parse, draft: Draft): Typed {
  if (draft.kind === 'value') return typedAs(draft.type);
  if (draft.kind === 'pronoun') return UNRESOLVED_TYPES[PRONOUNS.get(lowerAt(parse, draft.from))!.refersTo];
  return typedAs(draft.kind === 'description' ? typeOfNoun(lowerAt(parse, draft.to - 1))! : 'term');
}

function toMention(parse: Parse, draft: Draft, referent: Referent | undefined): Mention {
  const { text, start, end } = spanOfDraft(parse, draft);
  const kind = draft.kind === 'listed' ? (referent!.typed.type === 'term' ? 'term' : 'name') : draft.kind;
  if (!referent?.name || draft.kind === 'term') {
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
  readonly #terms = new Memory<Referent>();
  /** The subject of a first line that has no verb. */
  #heading: Referent | undefined;

  constructor(private readonly lexicon: Lexicon) {
    this.#names = new NameResolver(this.#discourse, lexicon);
  }

  *resolve(block: readonly DraftedSentence[]): Generator<Sentence> {
    const readings = block.map(({ parse, drafts }): Reading => ({
      parse,
      drafts,
      roles: rolesOf(parse, drafts),
      referents: [],
    }));
    this.#names.pooledScores = poolScores(readings);
    for (const reading of readings) {
      const { parse, drafts } = reading;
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
    const isHeading = discourse.sentence === 0 && !parse.tokens.some(({ pos }) => pos === 'VERB' || pos === 'AUX');
    discourse.mention(referent, ROLE_WEIGHTS[role] * (referent.name ? 1 : 0.7) * (isHeading ? 0.5 : 1));
    if (role !== 'subject' || !referent.name) return;
    if (isHeading) this.#heading = referent;
    else if (this.#heading && discourse.sentence === 1 && draft.kind === 'name')
      this.#takeOverFrom(this.#heading, referent);
    if (discourse.sentence < OPENING_SENTENCES && (draft.kind !== 'term' || referent.nouns.length > 1))
      discourse.topic ??= referent;
    if (lowerAt(parse, draft.to) === 'and' && drafts[index + 1]?.kind === 'name') {
      const group = Object.assign(new Referent(typedAs('other')), { plural: true });
      discourse.mention(group, ROLE_WEIGHTS.subject);
    }
  }

  /** The text's first subject is a surer topic than its heading. */
  #takeOverFrom(heading: Referent, subject: Referent): void {
    const discourse = this.#discourse;
    if (heading === subject) return;
    if (this.#names.absorb(heading, subject)) {
      discourse.forget(heading);
      if (discourse.narrator === heading) discourse.narrator = subject;
    } else if (subject.typed.type !== heading.typed.type) return;
    discourse.topic = subject;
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
    const plural =
      /[^siu]s$|^(?:people|men|women|children)$/.test(noun) &&
      !type &&
      !/^(?:is|was|has)$/.test(lowerAt(parse, draft.to));
    const isSubject = role === 'subject' || role === 'laterSubject';
    if (
      !isSubject &&
      !(role === 'object' && (plural || (type && posAt(parse, draft.from - 2) === 'VERB' && type !== 'person')))
    )
      return undefined;
    const referent =
      isSubject && !type && standsAlone(parse, draft)
        ? this.#termReferent(parse, draft)
        : new Referent(typedAs(type ?? 'term'));
    referent.plural = plural;
    referent.gender = genderOfNoun(noun);
    referent.addNoun(noun);
    return referent;
  }

  #termReferent(parse: Parse, draft: Draft): Referent {
    const value = valueOf(parse, draft);
    const referent =
      this.#terms.get(value.toLowerCase()) ?? new Referent(typedAs('term'), spanOfDraft(parse, draft), value);
    this.#terms.set(value.toLowerCase(), referent);
    const [noun] = describingNoun(parse, draft) ?? [];
    if (noun) referent.addNoun(noun);
    return referent;
  }
}
