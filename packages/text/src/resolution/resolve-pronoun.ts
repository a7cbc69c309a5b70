import { lowerAt, type Parse, posAt } from '../mentions/draft.js';
import { type PronounClass, PRONOUNS } from '../mentions/pronouns.js';
import { isDummyIt, pronounFit } from './agreement.js';
import type { Discourse } from './discourse.js';
import { type Referent, type Typed, typedAs } from './referent.js';
import type { Reading } from './reading.js';
import { isPossessive, SPEECH_VERBS } from './roles.js';

export const UNRESOLVED_TYPES: Readonly<Record<PronounClass, Typed>> = {
  male: typedAs('person'),
  female: typedAs('person'),
  speaker: typedAs('person'),
  thing: { type: 'other', typeOdds: { other: 0.4, organization: 0.3, place: 0.2, term: 0.1 } },
  plural: { type: 'person', typeOdds: { person: 0.5, organization: 0.3, term: 0.2 } },
  speakers: { type: 'organization', typeOdds: { organization: 0.6, person: 0.4 } },
};

function pronounAt({ parse, drafts }: Reading, index: number): PronounClass | undefined {
  const { kind, from } = drafts[index]!;
  return kind === 'pronoun' ? PRONOUNS.get(lowerAt(parse, from))!.refersTo : undefined;
}

function isPerson(referent: Referent | undefined): boolean {
  return referent?.name !== undefined && referent.typed.type === 'person';
}

export class PronounResolver {
  #inQuotation = false;
  /** Who is speaking in the quotation in hand. */
  #speaker: Referent | undefined;

  constructor(private readonly discourse: Discourse) {}

  /** Third-person pronouns look back. The rest wait for the end of the sentence. */
  resolve(reading: Reading, index: number): Referent | undefined {
    const { parse, drafts, roles, referents } = reading;
    const draft = drafts[index]!;
    const refersTo = pronounAt(reading, index)!;
    if (refersTo === 'speaker' || refersTo === 'speakers' || isDummyIt(parse, draft.from)) return undefined;

    const subjectIndex = roles.findLastIndex(
      (role, at) => at < index && (role === 'subject' || role === 'laterSubject'),
    );
    const subject = referents[subjectIndex];
    // "Anton met him" is not about Anton twice; "Anton met his father" most likely is.
    const isObject = roles[index] === 'object' || roles[index] === 'oblique';
    const subjectFactor = isObject ? 0 : isPossessive(parse, draft) ? 2.5 : 1;
    const referent = this.discourse.choose(
      (other) => pronounFit(other, refersTo) * (other === subject ? subjectFactor : 1),
    );
    if (referent && (refersTo === 'male' || refersTo === 'female')) referent.gender ??= refersTo;
    return referent;
  }

  finishSentence(reading: Reading): void {
    const { parse, drafts, roles, referents } = reading;
    this.#findNarrator(reading);
    const wasInQuotation = this.#inQuotation;
    const quoted = this.#quotedTokens(parse);
    if (quoted.includes(true))
      this.#speaker = this.#quotedSpeaker(reading, quoted) ?? (wasInQuotation ? this.#speaker : undefined);
    const subjectIndex = roles.indexOf('subject');
    drafts.forEach((draft, index) => {
      const refersTo = pronounAt(reading, index);
      if (refersTo === 'speaker') referents[index] = quoted[draft.from] ? this.#speaker : this.discourse.narrator;
      else if (refersTo === 'speakers') referents[index] = quoted[draft.from] ? undefined : this.#host(reading);
      else if (refersTo && index < subjectIndex && roles[index] === 'possessor') {
        // "In her youth, Ada Voss ...".
        const subject = referents[subjectIndex];
        if (subject?.name && pronounFit(subject, refersTo) > 0.7) referents[index] = subject;
      }
    });
  }

  #quotedTokens({ tokens, words }: Parse): boolean[] {
    const quoted = words.map(({ lower }, index) => {
      if (lower !== '"') return this.#inQuotation;
      const { text, end } = tokens[index]!;
      const opens =
        text === '“' || (text === '"' && tokens[index + 1]?.start === end && !/^[,.;:)]$/.test(words[index + 1]!.text));
      return (this.#inQuotation = opens);
    });
    return quoted;
  }

  /** "My name is Ada Voss", "I am Ada Voss", or a page headed with nothing but her name. */
  #findNarrator({ parse, drafts, referents }: Reading): void {
    drafts.forEach(({ kind, from, to }, index) => {
      if (kind === 'pronoun' || !isPerson(referents[index]) || lowerAt(parse, to) === "'s") return;
      const lead = [3, 2, 1].map((back) => lowerAt(parse, from - back)).join(' ');
      const isHeading =
        this.discourse.sentence === 0 &&
        to === parse.tokens.length &&
        (from === 0 || (from === 1 && posAt(parse, 0) !== 'VERB'));
      if (isHeading || /(?:my name (?:is|'s)| i (?:am|'m))$/.test(lead)) this.discourse.narrator = referents[index];
    });
  }

  #quotedSpeaker({ parse, drafts, roles, referents }: Reading, quoted: readonly boolean[]): Referent | undefined {
    const isIntroduced = /(?:saying|said|that|:),? ["“]/.test(parse.text);
    return referents.find((referent, index) => {
      const { from, to } = drafts[index]!;
      const speaks =
        SPEECH_VERBS.has(lowerAt(parse, to)) ||
        (SPEECH_VERBS.has(lowerAt(parse, from - 1)) && lowerAt(parse, from - 1) !== 'told');
      return (speaks || (isIntroduced && roles[index] === 'subject')) && !quoted[from] && isPerson(referent);
    });
  }

  /** Who "we" is: the organisation in "At Acme, we", or the one that the document is about. */
  #host({ parse, drafts, referents }: Reading): Referent | undefined {
    const named = referents.find((_, index) => {
      const { from, to } = drafts[index]!;
      return (
        lowerAt(parse, from - 1) === 'at' &&
        (lowerAt(parse, from - 2) === 'we' ||
          (from <= 2 && /^(?:we|our)$/.test(lowerAt(parse, to + Number(lowerAt(parse, to) === ',')))))
      );
    });
    const host = named ?? (this.discourse.narrator ? undefined : this.discourse.topic);
    if (!host?.name || host.odds('organization') < 0.4) return undefined;
    this.discourse.topic ??= host;
    this.discourse.mention(host, 2);
    return host;
  }
}
