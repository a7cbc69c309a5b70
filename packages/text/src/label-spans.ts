import type { EntityType, Span } from '@askfacts/core';
import type { Mention, Sentence, Token } from './mention.js';
import { typeOfNoun } from './mentions/nouns.js';
import { NAME_FLAGS } from './model/lexicon.js';
import { shippedTagger } from './tagging/tagger.js';
import { tokenize } from './tokenize.js';
import { words } from './word-lists.js';

/** The labels of table 1 in Roth et al. (2012) that need no word list, with NATIONALITY and LOCATION (any other place). */
export type SpanLabel =
  | 'PERSON'
  | 'ORGANIZATION'
  | 'POLITICAL'
  | 'CITY'
  | 'STATE-OR-PROVINCE'
  | 'COUNTRY'
  | 'LOCATION'
  | 'NATIONALITY'
  | 'DATE'
  | 'CARDINAL'
  | 'ORDINAL'
  | 'QUANTITY'
  | 'MONEY'
  | 'PERCENT'
  | 'URL';

export interface LabelledSpan extends Span {
  readonly label: SpanLabel;
  /** As for a mention. */
  readonly value: string;
}

const PLAIN_LABELS: Partial<Record<EntityType, SpanLabel>> = {
  person: 'PERSON',
  organization: 'ORGANIZATION',
  date: 'DATE',
  number: 'CARDINAL',
  money: 'MONEY',
  percent: 'PERCENT',
  url: 'URL',
};
const POLITICAL =
  /\b(?:Party|Democrats?|Democratic|Republicans?|Labour|Conservatives?|Tor(?:y|ies)|Liberals?|Socialists?|Communists?|Greens|Whigs?|GOP)$|^Party of /;
const ORDINAL =
  /^(?:\d+(?:st|nd|rd|th)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th)$/i;
const UNIT = words(`
  mm cm m km metre meter kilometre kilometer mile mi foot feet ft inch inche yard acre hectare ha km2 sq square g kg mg
  gram kilogram ton tonne pound lb ounce oz litre liter gallon barrel mph knot kw mw gw watt megawatt hp degree °`);
const REGION_NOUN =
  /\b(?:Province|State|Prefecture|Oblast|Region|Territory|Canton|Voivodeship|Governorate|County)\b|shire$/;

/** `before` and `after` are the neighbouring tokens' text. */
function placeLabel(value: string, flags: number, before: string, after: string): SpanLabel {
  const isRegion = flags & NAME_FLAGS.region;
  if (flags & NAME_FLAGS.country)
    return isRegion && before === ', place' && value === 'Georgia' ? 'STATE-OR-PROVINCE' : 'COUNTRY';
  if (REGION_NOUN.test(value) || /^(?:state|province) of$/.test(before)) return 'STATE-OR-PROVINCE';
  if (isRegion && !(flags & NAME_FLAGS.city)) return 'STATE-OR-PROVINCE';
  if (isRegion)
    return (flags & NAME_FLAGS.state || before === ', place') && after !== 'region' ? 'STATE-OR-PROVINCE' : 'CITY';
  if (flags & NAME_FLAGS.city || value.endsWith(' City')) return 'CITY';
  const isFeature =
    /^(?:Mount|Europe|Asia|Africa|Antarctica|Oceania)|(?:Ocean|Sea|Islands|Mountains|America|Asia|Africa|Europe|East)$/.test(
      value,
    );
  return isFeature || value.toLowerCase().split(' ').some(typeOfNoun) ? 'LOCATION' : 'CITY';
}

function flagsOf(name: string): number {
  const { lexicon } = shippedTagger();
  return lexicon.nameFlags(tokenize(name).map(({ text }) => lexicon.word(text)));
}

function labelOf({ tokens, mentions }: Sentence, index: number, first: number): SpanLabel | undefined {
  const { kind, type, value, start, end } = mentions[index]!;
  if (kind !== 'name') return kind === 'value' ? PLAIN_LABELS[type] : undefined;
  const flags = flagsOf(value);
  if (type !== 'person' && flags & NAME_FLAGS.nationality) return 'NATIONALITY';
  if (type !== 'person' && POLITICAL.test(value)) return 'POLITICAL';
  if (type !== 'place') return PLAIN_LABELS[type];
  const isListed = (other: Mention | undefined): boolean =>
    other?.type === 'place' &&
    other.kind === 'name' &&
    Math.min(Math.abs(start - other.end), Math.abs(other.start - end)) <= 2;
  const next = mentions[index + 1];
  const before = isListed(mentions[index - 1]) ? ', place' : `${tokens[first - 2]?.text} ${tokens[first - 1]?.text}`;
  return placeLabel(value, flags, before, isListed(next) && flagsOf(next!.value) & NAME_FLAGS.state ? 'region' : '');
}

function unitEnd(tokens: readonly Token[], index: number): number | undefined {
  const isUnit = (at: number): boolean => UNIT.has(tokens[at]?.text.toLowerCase().replace(/(?<=..)s$/, '') ?? '');
  return isUnit(index) ? tokens[isUnit(index + 1) ? index + 1 : index]!.end : undefined;
}

/** The names, values and ordinals of an analysed sentence under the slot-filling labels, in order. */
export function labelSpans(sentence: Sentence): LabelledSpan[] {
  const { tokens, mentions } = sentence;
  const spans: LabelledSpan[] = [];
  const add = (start: number, end: number, label: SpanLabel, value: string): void =>
    void spans.push({
      text: sentence.text.slice(start - sentence.start, end - sentence.start),
      start,
      end,
      label,
      value,
    });
  let index = 0;
  for (let first = 0; first < tokens.length; first++) {
    const token = tokens[first]!;
    while (index < mentions.length && mentions[index]!.end <= token.start) index++;
    const mention = mentions[index];
    const label = mention?.start === token.start ? labelOf(sentence, index, first) : undefined;
    if (label) {
      while (tokens[first]!.end < mention!.end) first++;
      const withUnit = label === 'CARDINAL' ? unitEnd(tokens, first + 1) : undefined;
      add(token.start, withUnit ?? mention!.end, withUnit ? 'QUANTITY' : label, mention!.value);
    } else if (ORDINAL.test(token.text)) add(token.start, token.end, 'ORDINAL', token.text);
  }
  return spans;
}
