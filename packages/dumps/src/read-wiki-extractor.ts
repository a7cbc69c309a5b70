import { unescape } from 'node:querystring';
import { AskfactsError } from '@askfacts/core';
import { type Input, MAX_TEXT_BYTES, tooLarge } from '@askfacts/io';
import { decodeHTMLStrict } from 'entities';
import { type Article, canonicalTitle, type WikiLink } from './article.js';
import { DumpLines, type DumpOptions } from './dump-lines.js';

const OPENING = /^<doc id="([^"]*)".*? title="(.*)">\s*$/;
const LINK = /<a href="([^"]*)">([^<]*)<\/a>/g;

function articleOf(id: string, title: string, paragraphs: readonly string[]): Article {
  const body = paragraphs.map((paragraph) => decodeHTMLStrict(paragraph));
  const marked = (body[0] === title ? body.slice(1) : body).join('\n\n');
  const links: WikiLink[] = [];
  let removed = 0;
  const text = marked.replace(LINK, (markup, href: string, words: string, at: number) => {
    const start = at - removed;
    const target = canonicalTitle(unescape(href));
    if (words && target && !/^(?:https?:)?\/\//i.test(target)) {
      links.push({ text: words, start, end: start + words.length, target });
    }
    removed += markup.length - words.length;
    return words;
  });
  return { id, title, text, links };
}

/** Streams the `<doc>` elements that WikiExtractor writes, with the links that its `--links` keeps. */
export async function* readWikiExtractor(input: Input, options: DumpOptions = {}): AsyncGenerator<Article> {
  const lines = new DumpLines(input, options);
  const { file } = lines;
  let open: { id: string; title: string; paragraphs: string[]; size: number } | undefined;
  let lastTitle: string | undefined;
  let stray: AskfactsError | undefined;
  for await (const { text, line } of lines) {
    const content = text.trim();
    if (content === '') continue;
    if (stray) throw stray;
    const [, id, title] = OPENING.exec(content) ?? [];
    if (id !== undefined) {
      if (open) throw new AskfactsError('INVALID_INPUT', `"${open.title}" has no </doc> before this.`, { file, line });
      open = { id, title: decodeHTMLStrict(title!), paragraphs: [], size: 0 };
    } else if (!open) {
      stray = new AskfactsError('INVALID_INPUT', 'expected <doc id="..." title="...">, as WikiExtractor writes.', {
        file,
        line,
      });
      if (!content.startsWith('<')) throw stray;
    } else if (content === '</doc>') {
      yield articleOf(open.id, open.title, open.paragraphs);
      [lastTitle, open] = [`"${open.title}"`, undefined];
    } else {
      if ((open.size += content.length) > MAX_TEXT_BYTES) throw tooLarge('the article', { file, line });
      open.paragraphs.push(content);
    }
  }
  lines.finish(!open && !stray, lastTitle);
}
