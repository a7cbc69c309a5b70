import { type Input, readBytes } from '@askfacts/io';

export type DumpKind = 'wikidata' | 'wikipedia' | 'wikiextractor';

const HEAD_SIZE = 4096;
const OPENINGS: readonly (readonly [DumpKind, RegExp])[] = [
  ['wikipedia', /^(?:<\?xml[^>]*>\s*)?<mediawiki\b/],
  ['wikiextractor', /^<doc id="/],
  ['wikidata', /^\[?\s*\{.*?"(?:type": ?"(?:item|property|lexeme)"|(?:labels|claims|sitelinks)": ?\{)/],
];

/** Tells which kind of dump a file is, if any, from its first bytes: their names do not say. */
export async function dumpKind(input: Input): Promise<DumpKind | undefined> {
  let head = '';
  for await (const chunk of readBytes(input)) {
    head += Buffer.from(chunk.subarray(0, HEAD_SIZE)).toString();
    if (head.length >= HEAD_SIZE) break;
  }
  return OPENINGS.find(([, opening]) => opening.test(head.trimStart()))?.[0];
}
