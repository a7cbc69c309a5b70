import { AskfactsError } from '@askfacts/core';
import { type Input, MAX_TEXT_BYTES, tooLarge } from '@askfacts/io';
import { SaxesParser } from 'saxes';
import { type Article, canonicalTitle, type Redirect } from './article.js';
import { DumpLines, type DumpOptions } from './dump-lines.js';
import { parseWikitext } from './parse-wikitext.js';

export interface WikipediaOptions extends DumpOptions {
  /** Picks the articles to read. Parsing wikitext takes most of the time, and is skipped for the others. */
  readonly select?: (title: string) => boolean | Promise<boolean>;
}

/** A page's elements, by their path below it. Of several revisions, the last is kept. */
type Page = Partial<Record<'title' | 'ns' | 'id' | 'redirect' | 'revision/text', string>>;

const FIELDS = new Set(['title', 'ns', 'id', 'revision/text']);
const ARTICLE_NAMESPACE = '0';

async function* readPages(lines: DumpLines): AsyncGenerator<Page> {
  const { file } = lines;
  const parser = new SaxesParser();
  const ready: Page[] = [];
  const path: string[] = [];
  let page: Page = {};
  let content = '';
  let isComplete = false;
  let lastTitle: string | undefined;
  let fault: AskfactsError | undefined;
  let sinceLastPage = 0;

  const refuse = (message: string): void => {
    fault ??= new AskfactsError('INVALID_INPUT', message, { file, line: parser.line });
  };
  parser.on('error', ({ message }) => refuse(`this is not well-formed XML (${message.replace(/^[\d:]+ /, '')})`));
  parser.on('text', (text) => (content += text));
  parser.on('cdata', (text) => (content += text));
  parser.on('opentag', ({ name, attributes }) => {
    if (path.length === 0 && name !== 'mediawiki') refuse(`a Wikipedia dump starts with <mediawiki>, not <${name}>.`);
    if (name === 'redirect') page.redirect = attributes.title ?? '';
    path.push(name);
    content = '';
  });
  parser.on('closetag', ({ name }) => {
    const field = path.slice(2).join('/');
    if (path[1] === 'page' && FIELDS.has(field)) page[field as keyof Page] = content;
    path.pop();
    isComplete = path.length === 0;
    if (name !== 'page' || fault) return;
    ready.push(page);
    [lastTitle, page, sinceLastPage] = [`"${page.title}"`, {}, 0];
  });

  for await (const { text, line } of lines) {
    // A fault on the last line of a dump that has begun is a cut.
    if (fault) throw fault;
    if ((sinceLastPage += text.length) > MAX_TEXT_BYTES) throw tooLarge('the page', { file, line });
    parser.write(`${text}\n`);
    if (ready.length > 0) yield* ready.splice(0);
  }
  if (fault && path[0] !== 'mediawiki') throw fault;
  lines.finish(isComplete, lastTitle);
}

/** Streams the articles and redirects of a MediaWiki XML dump. Pages of other namespaces are left out. */
export async function* readWikipediaDump(
  input: Input,
  options: WikipediaOptions = {},
): AsyncGenerator<Article | Redirect> {
  const { select = () => true } = options;
  const { default: wtf } = await import('wtf_wikipedia');
  for await (const page of readPages(new DumpLines(input, options))) {
    const { title = '', id = title, ns = ARTICLE_NAMESPACE, 'revision/text': wikitext = '' } = page;
    if (ns !== ARTICLE_NAMESPACE) continue;
    // Old dumps name the target only in the text.
    const target = page.redirect || /^\s*#redirect[\s:]*\[\[([^\]|]+)/i.exec(wikitext)?.[1];
    if (target) yield { title, target: canonicalTitle(target) };
    else if (await select(title)) yield { id, title, ...parseWikitext(wikitext, wtf) };
  }
}
