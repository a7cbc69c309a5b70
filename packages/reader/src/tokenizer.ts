import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Tokenizers from 'tokenizers';
import { MERGES_FILE, TOKENIZER_FILE, VOCABULARY_FILE } from './model/model-files.js';

/** A run of tokens that an answer may not cut. Offsets index the original text. */
export interface Word {
  readonly start: number;
  readonly end: number;
  readonly firstToken: number;
  readonly lastToken: number;
}

export interface TokenizedContext {
  readonly ids: readonly number[];
  readonly words: readonly Word[];
}

export interface Tokenizer {
  questions(texts: readonly string[]): Promise<number[][]>;
  contexts(texts: readonly string[]): Promise<TokenizedContext[]>;
}

/** Scripts that put no space between words have an edge after every character. */
const LETTER = String.raw`(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}])`;
const INSIDE_WORD = new RegExp(String.raw`(?<=${LETTER})${LETTER}|\p{M}|(?<=\d)[.,]\d|(?<=\d[.,])\d`, 'uy');

/** The model was trained on single spaces, so line breaks and runs of spaces would change its answers. */
function singleSpaced(text: string): string {
  return text.trim().replace(/\s+/g, ' ');
}

/** The library counts code points of the single-spaced text. This gives the index in `text` of each, and of their end. */
function codePointStarts(text: string): number[] {
  const lead = text.length - text.trimStart().length;
  const body = text.trim();
  return [...Array.from(body.matchAll(/\s+|./gsu), ({ index }) => lead + index), lead + body.length];
}

function wordsOf(text: string, offsets: readonly number[][]): Word[] {
  const starts = codePointStarts(text);
  const words: Word[] = [];
  offsets.forEach(([from, to], token) => {
    const end = starts[to!]!;
    const start = end - text.slice(starts[from!], end).trimStart().length;
    if (start === end) return;
    const last = words.at(-1);
    INSIDE_WORD.lastIndex = start;
    if (last && (start < last.end || INSIDE_WORD.test(text)))
      words[words.length - 1] = { ...last, end, lastToken: token };
    else words.push({ start, end, firstToken: token, lastToken: token });
  });
  return words;
}

export async function openTokenizer(folder: string): Promise<Tokenizer> {
  const { BPE, Tokenizer } = createRequire(import.meta.url)('tokenizers') as typeof Tokenizers;
  const native = Tokenizer.fromFile(join(folder, TOKENIZER_FILE));
  const merges = join(folder, MERGES_FILE);
  if (existsSync(merges)) native.setModel(await BPE.fromFile(join(folder, VOCABULARY_FILE), merges));
  const encode = (texts: readonly string[]): Promise<Tokenizers.Encoding[]> =>
    native.encodeBatch(texts.map(singleSpaced), { addSpecialTokens: false });
  return {
    questions: async (texts) => (await encode(texts)).map((encoding) => encoding.getIds()),
    contexts: async (texts) =>
      (await encode(texts)).map((encoding, at) => ({
        ids: encoding.getIds(),
        words: wordsOf(texts[at]!, encoding.getOffsets()),
      })),
  };
}
