import { contains, type Span } from '@askfacts/core';
import { tokenize } from '@askfacts/text';
import { NAME_TYPES, type TypedRange } from '@askfacts/text/model';
import { readData } from './data-files.js';

export interface LabelledSentence {
  readonly text: string;
  readonly tokens: readonly Span[];
  readonly names: readonly TypedRange[];
}

export type LabelledDocument = readonly LabelledSentence[];

export const [PERSON, ORGANIZATION, PLACE, OTHER] = NAME_TYPES.keys() as unknown as [number, number, number, number];

const ESCAPES = new Map(Object.entries({ '``': '"', "''": '"', '-LRB-': '(', '-RRB-': ')' }));

/** Carries labels over from a corpus's own tokens to ours. */
function retokenize(words: readonly string[], names: readonly TypedRange[], splitsHyphens = false): LabelledSentence {
  let text = '';
  const offsets = words.map((raw, index) => {
    const word = ESCAPES.get(raw) ?? raw;
    const clings =
      (word === '.' && index < words.length - 1) || (splitsHyphens && (word === '-' || words[index - 1] === '-'));
    if (text && !clings) text += ' ';
    text += word;
    return { start: text.length - word.length, end: text.length };
  });
  const tokens = tokenize(text);
  const moved = names.flatMap(({ from, to, type }) => {
    const span = { start: offsets[from]!.start, end: offsets[to - 1]!.end };
    const inside = ({ start }: Span): boolean => contains(span, { start, end: start + 1 });
    const first = tokens.findIndex(inside);
    return first < 0 ? [] : { from: first, to: tokens.findLastIndex(inside) + 1, type };
  });
  return { text, tokens, names: moved };
}

function parseConll(text: string, typeOf: (label: string) => number): LabelledSentence[] {
  const blocks = text.split(/\n\s*\n/).filter((block) => block.trim());
  return blocks.map((block) => {
    const rows = block
      .trim()
      .split('\n')
      .map((row) => row.split(/[ \t]/) as [string, string]);
    const names: TypedRange[] = [];
    rows.forEach(([, label], index) => {
      if (!label || label === 'O') return;
      const goesOn = label.startsWith('I-') && rows[index - 1]?.[1]?.slice(2) === label.slice(2);
      names.push({ from: goesOn ? names.pop()!.from : index, to: index + 1, type: typeOf(label.slice(2)) });
    });
    return retokenize(
      rows.map(([word]) => word),
      names,
    );
  });
}

const CONLL_TYPES = ['PER', 'ORG', 'LOC', 'MISC'];

/** WikiGold's documents in five parts of about equal numbers of sentences. The last is kept for scoring. */
export function readWikiGoldFifths(data: string): LabelledDocument[][] {
  const documents = readData(data, 'ner/wikigold.conll.gz')
    .split(/-DOCSTART-.*/)
    .map((document) => parseConll(document, (label) => CONLL_TYPES.indexOf(label)));
  const total = documents.flat().length;
  const fifths: LabelledSentence[][][] = [[], [], [], [], []];
  let seen = 0;
  for (const document of documents) {
    const parts: LabelledSentence[][] = fifths.map(() => []);
    for (const sentence of document) parts[Math.floor((5 * seen++) / total)]!.push(sentence);
    parts.forEach((part, index) => part.length > 0 && fifths[index]!.push(part));
  }
  return fifths;
}

function fewNerdType(label: string): number {
  if (label.startsWith('person') || label === 'other_god') return PERSON;
  if (label.startsWith('organization') || /hospital|restaurant/.test(label)) return ORGANIZATION;
  return /^(?:location|building)/.test(label) ? PLACE : OTHER;
}

/** Only some types are marked in each file: a word with no label may still be in a name. */
export function readFewNerd(data: string): LabelledSentence[] {
  return ['dev', 'test', 'big_test'].flatMap((part) =>
    parseConll(readData(data, `ner/few-nerd-${part}.conll.gz`).replace(/^amp\t.*\n;\t.*\n/gm, ''), fewNerdType),
  );
}

interface DocRedDocument {
  readonly sents: string[][];
  readonly vertexSet: { type: string; pos: [number, number]; sent_id: number }[][];
}

export function readReDocRed(data: string): LabelledDocument[] {
  const documents = JSON.parse(readData(data, 're-docred/dev_revised.json.gz')) as DocRedDocument[];
  return documents.map(({ sents, vertexSet }) =>
    sents.map((words, sentence) => {
      const names: TypedRange[] = [];
      const mentions = vertexSet.flat().filter((mention) => mention.sent_id === sentence);
      for (const { pos, type } of mentions.sort((a, b) => a.pos[0] - b.pos[0] || b.pos[1] - a.pos[1])) {
        if (CONLL_TYPES.includes(type) && pos[0] >= (names.at(-1)?.to ?? 0))
          names.push({ from: pos[0], to: pos[1], type: CONLL_TYPES.indexOf(type) });
      }
      return retokenize(words, names, true);
    }),
  );
}
