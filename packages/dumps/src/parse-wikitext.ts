import { spanOf } from '@askfacts/core';
import { decodeHTMLStrict } from 'entities';
import type wtf from 'wtf_wikipedia';
import { type Article, canonicalTitle, type WikiLink } from './article.js';

type Sentence = ReturnType<ReturnType<typeof wtf>['sentences']>[number];

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** The parser gives a link's words but not its place: it is their next occurrence as whole words. */
function placeOf(words: string, text: string, from: number): number {
  let at = text.indexOf(words, from);
  const first = at;
  while (at >= 0 && WORD_CHARACTER.test((text[at - 1] ?? '') + (text[at + words.length] ?? ''))) {
    at = text.indexOf(words, at + 1);
  }
  return at >= 0 ? at : first;
}

function linksOf(sentence: Sentence, text: string, offset: number): WikiLink[] {
  let from = 0;
  return sentence.links().flatMap((link) => {
    const words = decodeHTMLStrict(link.text()).trim();
    const target = link.type() === 'internal' ? canonicalTitle(decodeHTMLStrict(link.page() ?? '')) : '';
    const start = words && target ? placeOf(words, text, from) : -1;
    if (start < 0) return [];
    from = start + words.length;
    return { ...spanOf(text, start, from), start: offset + start, end: offset + from, target };
  });
}

/** An article's prose, headings and lists, with their links. Tables, infoboxes, references and captions are left out. */
export function parseWikitext(wikitext: string, parse: typeof wtf): Pick<Article, 'text' | 'links'> {
  let text = '';
  const links: WikiLink[] = [];
  function addBlock(sentences: readonly Sentence[]): void {
    let separator = '\n\n';
    for (const sentence of sentences) {
      const words = decodeHTMLStrict(sentence.text()).trim();
      if (words === '') continue;
      if (text !== '') text += separator;
      links.push(...linksOf(sentence, words, text.length));
      text += words;
      separator = ' ';
    }
  }
  for (const section of parse(wikitext).sections()) {
    if (section.title()) text += (text && '\n\n') + decodeHTMLStrict(section.title());
    for (const paragraph of section.paragraphs() as ReturnType<ReturnType<typeof wtf>['paragraphs']>) {
      addBlock(paragraph.sentences());
      for (const list of paragraph.lists()) for (const item of list.lines() as Sentence[]) addBlock([item]);
    }
  }
  return { text, links };
}
