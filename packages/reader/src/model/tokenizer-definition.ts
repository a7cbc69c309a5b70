import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AskfactsError } from '@askfacts/core';
import { MERGES_FILE, TOKENIZER_FILE, VOCABULARY_FILE, type Layout } from './model-files.js';
import { readJson } from './read-json.js';

/** The tokenizers library's tokenizer.json. */
interface Definition {
  readonly model: { readonly vocab: Record<string, number> | [string, number][]; readonly [key: string]: unknown };
  readonly added_tokens?: readonly { readonly special: boolean }[];
  readonly [key: string]: unknown;
}

async function readLines(file: string): Promise<string[]> {
  return (await readFile(file, 'utf8')).replace(/\r?\n$/, '').split(/\r?\n/);
}

/** Older checkpoints have only vocabulary files, from which the definition follows. */
async function loadDefinition(folder: string): Promise<Definition> {
  const file = (name: string): string => join(folder, name);
  if (existsSync(file('tokenizer.json'))) return readJson(file('tokenizer.json'));
  const settings: { do_lower_case?: boolean; strip_accents?: boolean; add_prefix_space?: boolean } = existsSync(
    file('tokenizer_config.json'),
  )
    ? await readJson(file('tokenizer_config.json'))
    : {};
  if (existsSync(file('merges.txt'))) {
    const merges = (await readLines(file('merges.txt'))).filter((line) => !line.startsWith('#version'));
    return {
      pre_tokenizer: { type: 'ByteLevel', add_prefix_space: settings.add_prefix_space ?? false, trim_offsets: true },
      model: { type: 'BPE', vocab: await readJson(file('vocab.json')), merges },
    };
  }
  if (existsSync(file('vocab.txt'))) {
    const vocab = Object.fromEntries((await readLines(file('vocab.txt'))).map((token, id) => [token, id]));
    return {
      normalizer: {
        type: 'BertNormalizer',
        clean_text: true,
        handle_chinese_chars: true,
        strip_accents: settings.strip_accents ?? null,
        lowercase: settings.do_lower_case ?? true,
      },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      model: {
        type: 'WordPiece',
        vocab,
        unk_token: '[UNK]',
        continuing_subword_prefix: '##',
        max_input_chars_per_word: 100,
      },
    };
  }
  throw new AskfactsError('MODEL_UNSUPPORTED', 'the model has no tokenizer.json, merges.txt or vocab.txt.', {
    file: folder,
  });
}

function filesOf(definition: Definition): Record<string, string> {
  const { type, vocab, merges, unk_token, continuing_subword_prefix, end_of_word_suffix } = definition.model;
  const isPlainBpe =
    type === 'BPE' &&
    !unk_token &&
    !continuing_subword_prefix &&
    !end_of_word_suffix &&
    !definition.added_tokens?.length;
  if (!isPlainBpe) return { [TOKENIZER_FILE]: JSON.stringify(definition) };
  return {
    [TOKENIZER_FILE]: JSON.stringify({ ...definition, model: { type, vocab: {}, merges: [] } }),
    [VOCABULARY_FILE]: JSON.stringify(vocab),
    [MERGES_FILE]: (merges as (string | string[])[]).map((pair) => `${[pair].flat().join(' ')}\n`).join(''),
  };
}

/** A tokenizer that never truncates or pads, and reads "</s>" in a user's text as text; and its special tokens. */
export async function tokenizerDefinition(
  folder: string,
): Promise<{ files: Record<string, string>; specials: Omit<Layout, 'maxTokens'>; vocabulary: number }> {
  const loaded = await loadDefinition(folder);
  const { vocab } = loaded.model;
  const ids = Array.isArray(vocab) ? Object.fromEntries(vocab.map(([token], id) => [token, id])) : vocab;
  const isBert = '[CLS]' in ids;
  const [opening, closing] = isBert ? [ids['[CLS]'], ids['[SEP]']] : [ids['<s>'], ids['</s>']];
  if (opening === undefined || closing === undefined) {
    throw new AskfactsError('MODEL_UNSUPPORTED', 'the vocabulary has neither [CLS] and [SEP] nor <s> and </s>.', {
      file: folder,
    });
  }
  const added = loaded.added_tokens?.filter(({ special }) => !special) ?? [];
  const definition = {
    ...loaded,
    version: '1.0',
    added_tokens: added,
    truncation: null,
    padding: null,
    post_processor: null,
  };
  return {
    files: filesOf(definition),
    vocabulary: Object.keys(ids).length,
    specials: { opening, closing, separator: isBert ? [closing] : [closing, closing], contextSegment: isBert ? 1 : 0 },
  };
}
