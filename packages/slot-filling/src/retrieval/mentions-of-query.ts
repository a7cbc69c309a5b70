import { type Document, nameKey, type SlotQuery, type Span } from '@askfacts/core';
import { createEntityMatcher, splitSentences } from '@askfacts/text';
import { type Tag, type TaggedSentence, tagSentences } from '../candidates/tag-sentences.js';
import { lastName } from './aliases.js';

/** How many sentences around a name are tagged: those before hold rival antecedents, those after its pronouns. */
const [SENTENCES_BEFORE, SENTENCES_AFTER] = [2, 2];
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
  return (
    long.includes(first!) && long.at(-1) === last && middle.every((part) => long.some((word) => word.startsWith(part)))
  );
}

/** "Ada Voss" in "Mary Ada Voss" or "Ada Voss College". */
function isInLongerName({ kind, from, to }: Tag, { tags }: TaggedSentence): boolean {
  const touches = (other: Tag): boolean => other.from === to || (other.to === from && other.type === 'person');
  return kind === 'name' && tags.some((other) => other.kind === 'name' && touches(other));
}

/** The text with all but the sentences near a cue blanked out, so that offsets hold and tagging it is quick. */
function excerpt(text: string, hasCue: (text: string) => boolean): string {
  const sentences: Span[] = [...splitSentences(text)];
  let kept = '';
  let next = 0;
  sentences.forEach((sentence, at) => {
    // The opening stays too: it names the topic, which most pronouns stand for.
    if (at > 0 && !hasCue(sentence.text)) return;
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
    const isTopic = isOwn || hasCue(document.text.slice(0, OPENING_LENGTH));
    const isQuery = (tag: Tag): boolean =>
      coreference
        ? keys.has(nameKey(tag.value)) || (isOwn && isPerson && spellsOut(tag.value, name))
        : keys.has(nameKey(tag.text));
    let sinceNamed = Infinity;
    for (const sentence of tagSentences(document, {
      text: isTopic ? document.text : excerpt(document.text, hasCue),
      entities,
    })) {
      const mentions = sentence.tags.filter((tag) => isQuery(tag) && !(isPerson && isInLongerName(tag, sentence)));
      sinceNamed = mentions.some(({ kind }) => kind === 'name') ? 0 : sinceNamed + 1;
      if (mentions.length === 0 || (!isTopic && sinceNamed > SENTENCES_AFTER)) continue;
      yield { sentence, subjects: mentions.map((tag) => ({ ...tag, value: name, labels: [type] })) };
    }
  };
}
