import { type Document, nameKey, type SlotQuery, type Span } from '@askfacts/core';
import { createEntityMatcher, splitSentences } from '@askfacts/text';
import { type Tag, type TaggedSentence, tagSentences } from '../candidates/tag-sentences.js';
import { lastName } from './aliases.js';

/** How many sentences around a name are tagged: those before hold rival antecedents, those after its pronouns. */
const [SENTENCES_BEFORE, SENTENCES_AFTER] = [1, 3];
/** A document that names the entity this early is taken to be about it, and is tagged whole. */
const OPENING_LENGTH = 100;

export interface MatchOptions {
  /** Whether a person's last name is enough, even where nothing ties it to the full name. Default false. */
  readonly lastNames?: boolean;
  /** Whether pronouns, descriptions and short names count. Default true; Roth et al. use none. */
  readonly coreference?: boolean;
}

export interface QuerySentence {
  readonly sentence: TaggedSentence;
  /** Its mentions of the query, with the query's name as their value. */
  readonly subjects: Tag[];
}

function wordsOf(name: string): string[] {
  return nameKey(name).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** "Ada Kristin Voss" for "Ada Voss" or "Ada K. Voss". */
function spellsOut(full: string, short: string): boolean {
  const [long, [first, ...rest]] = [wordsOf(full), wordsOf(short)];
  const [middle, last] = [rest.slice(0, -1), rest.at(-1)];
  return long.includes(first!) && long.at(-1) === last && middle.every((part) => long.some((word) => word.startsWith(part)));
}

/** The text with all but the sentences near a cue blanked out, so that offsets hold and tagging it is quick. */
function excerpt(text: string, hasCue: (text: string) => boolean): string {
  const sentences: Span[] = [...splitSentences(text)];
  let kept = '';
  let next = 0;
  sentences.forEach((sentence, at) => {
    if (!hasCue(sentence.text)) return;
    const first = Math.max(next, at - SENTENCES_BEFORE);
    const from = first === next ? kept.length : sentences[first]!.start;
    next = Math.min(sentences.length, at + SENTENCES_AFTER + 1);
    kept = kept.padEnd(from, '\n') + text.slice(from, sentences[next - 1]!.end);
  });
  return kept;
}

/** Makes a function that gives the sentences of a document that mention the query. */
export function queryFinder(
  { name, type }: Pick<SlotQuery, 'name' | 'type'>,
  aliases: readonly string[],
  { lastNames = false, coreference = true }: MatchOptions,
): (document: Document) => Generator<QuerySentence> {
  const isPerson = type === 'person';
  const surname = isPerson ? [lastName(name)] : [];
  const keys = new Set([name, ...aliases, ...(lastNames ? surname : [])].map(nameKey));
  const entities = createEntityMatcher([{ name, aliases, type }]);
  const cues = [name, ...aliases, ...surname].map(nameKey);
  const hasCue = (text: string): boolean => {
    const key = nameKey(text);
    return cues.some((cue) => key.includes(cue));
  };

  return function* (document) {
    const isOwn = keys.has(nameKey(document.title ?? ''));
    const text = isOwn || hasCue(document.text.slice(0, OPENING_LENGTH)) ? document.text : excerpt(document.text, hasCue);
    const isQuery = (tag: Tag): boolean =>
      coreference
        ? keys.has(nameKey(tag.value)) || (isOwn && isPerson && spellsOut(tag.value, name))
        : keys.has(nameKey(tag.text));
    for (const sentence of tagSentences(document, { text, entities })) {
      const subjects = sentence.tags.filter(isQuery).map((tag) => ({ ...tag, value: name, labels: [type] }));
      if (subjects.length > 0) yield { sentence, subjects };
    }
  };
}
