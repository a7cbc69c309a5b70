import { AskfactsError, type ErrorDetails, type KnowledgeRecord } from '@askfacts/core';
import type { Input } from '@askfacts/io';
import { DumpLines, type DumpOptions } from './dump-lines.js';
import { type WikidataEntity, wikidataRecords } from './wikidata-entity.js';

export interface WikidataOptions extends DumpOptions {
  /** Of the labels, aliases and article titles. Default `en`. */
  readonly language?: string;
}

function notAnEntity(place: ErrorDetails): AskfactsError {
  return new AskfactsError(
    'INVALID_INPUT',
    'this is not a Wikidata entity. A dump has one on each line, as JSON.',
    place,
  );
}

/**
 * Streams each entity of a Wikidata JSON dump as a record of its names, followed by its facts. Deprecated statements
 * are left out. The dump is an array with one entity a line, or those lines alone.
 */
export async function* readWikidataDump(input: Input, options: WikidataOptions = {}): AsyncGenerator<KnowledgeRecord> {
  const { language = 'en' } = options;
  const lines = new DumpLines(input, options);
  let isOpen = false;
  let lastId: string | undefined;
  // On the last line this is a cut; anywhere else, a fault.
  let unparsed: AskfactsError | undefined;
  for await (const { text, line } of lines) {
    const json = text.trim().replace(/^,|,$/g, '');
    if (json === '') continue;
    if (unparsed) throw unparsed;
    if (json === '[' || json === ']') {
      isOpen = json === '[';
      continue;
    }
    let records: KnowledgeRecord[];
    try {
      const entity = JSON.parse(json) as WikidataEntity;
      if (typeof entity.id !== 'string') throw new TypeError('it has no id');
      records = wikidataRecords(entity, language);
      lastId = entity.id;
    } catch (cause) {
      unparsed = notAnEntity({ file: lines.file, line, cause });
      if (cause instanceof SyntaxError && json.startsWith('{')) continue;
      throw unparsed;
    }
    yield* records;
  }
  lines.finish(!isOpen && !unparsed, lastId);
}
