import { AskfactsError } from '@askfacts/core';
import { Parser } from 'htmlparser2';

export const MAX_HTML_DEPTH = 5000;

/** Where in the page something stands. */
interface Place {
  readonly isHidden: boolean;
  /** In a menu, banner, sidebar or footer. */
  readonly isFurniture: boolean;
  readonly inMain: boolean;
  readonly inArticle: boolean;
  readonly inLink: boolean;
  readonly inCell: boolean;
  readonly isPreformatted: boolean;
}

/** A paragraph, heading, list item or table row. */
export interface Block extends Pick<Place, 'isFurniture' | 'inMain'> {
  readonly text: string;
  /** How many links it has, if it has no words outside them; else 0. */
  readonly bareLinks: number;
}

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));
const BLOCKS = setOf(`address article aside blockquote body caption center dd details div dl dt fieldset figcaption
  figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main nav ol p pre section summary table tr ul`);
const NOT_TEXT = setOf('script style noscript template svg iframe object canvas select textarea title dialog rt');
const FURNITURE_ROLES = setOf('navigation banner contentinfo complementary search menu menubar dialog alertdialog');
const FURNITURE_NAME =
  /^((site|main|top|primary|global)[-_]?)?(nav|navbar|navbox|navigation|menu|sidebar|footer|breadcrumbs?|toc|skip-link|ads?|advertisement)$|^(cookie|consent|share|social|newsletter)[-_]?(banner|bar|notice|consent|buttons|links|signup)$/i;
const NOT_TEXT_CLASS = /(^|\s)(mw-editsection|headerlink)(\s|$)/;
/** The whole text of a link to a footnote, back from one, or to a heading. */
const ANCHOR_SIGN = /^\s*(\[\s*\w{1,4}\s*\]|[↑↩^¶#§]\uFE0E?)\s*$/;

function placeOf(tag: string, attributes: Record<string, string>, parent: Place): Place {
  const { role = '', id = '', class: classes = '', style = '' } = attributes;
  const isMain = tag === 'main' || role === 'main';
  const isFurniture =
    tag === 'nav' ||
    FURNITURE_ROLES.has(role) ||
    (['header', 'footer', 'aside'].includes(tag) && !parent.inMain && !parent.inArticle) ||
    (BLOCKS.has(tag) && tag !== 'body' && [id, ...classes.split(/\s+/)].some((name) => FURNITURE_NAME.test(name)));
  const isHidden =
    NOT_TEXT.has(tag) ||
    NOT_TEXT_CLASS.test(classes) ||
    (tag !== 'body' && ('hidden' in attributes || /display\s*:\s*none/i.test(style)));
  return {
    isHidden: parent.isHidden || isHidden,
    isFurniture: !isMain && (parent.isFurniture || isFurniture),
    inMain: parent.inMain || isMain,
    inArticle: parent.inArticle || tag === 'article',
    // A button's label is no more prose than a link's.
    inLink: parent.inLink || tag === 'button' || (tag === 'a' && 'href' in attributes),
    inCell: (parent.inCell && !BLOCKS.has(tag)) || tag === 'td' || tag === 'th',
    isPreformatted: parent.isPreformatted || tag === 'pre',
  };
}

const TOP: Place = {
  isHidden: false,
  isFurniture: false,
  inMain: false,
  inArticle: false,
  inLink: false,
  inCell: false,
  isPreformatted: false,
};

/** The visible text of a page, block by block, and its title. */
export function htmlBlocks(html: string, file: string): { blocks: Block[]; title: string } {
  const blocks: Block[] = [];
  const open = [{ place: TOP, anchorStart: -1 }];
  let title = '';
  let inTitle = false;
  let parts: string[] = [];
  let links = 0;
  let hasProse = false;

  function endBlock(): void {
    const { isFurniture, inMain, isPreformatted } = open.at(-1)!.place;
    const joined = parts.join('').replace(/ \| \s*$/, '');
    const text = isPreformatted
      ? joined.trim()
      : joined
          .replace(/ +/g, ' ')
          .replace(/ ?\n ?/g, '\n')
          .trim();
    if (text !== '') blocks.push({ text, isFurniture, inMain, bareLinks: hasProse ? 0 : links });
    [parts, links, hasProse] = [[], 0, false];
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (open.length > MAX_HTML_DEPTH) {
        throw new AskfactsError('LIMIT_EXCEEDED', `its elements nest over ${MAX_HTML_DEPTH} deep.`, { file });
      }
      const parent = open.at(-1)!.place;
      const place = placeOf(tag, attributes, parent);
      inTitle = tag === 'title' && title === '' && !parent.isHidden;
      if (BLOCKS.has(tag) && !place.isHidden) endBlock();
      else if (tag === 'br' && !place.isHidden) parts.push('\n');
      else if ((tag === 'td' || tag === 'th') && (hasProse || links > 0)) parts.push(' | ');
      if (place.inLink && !parent.inLink) links++;
      open.push({ place, anchorStart: tag === 'a' && attributes.href?.startsWith('#') ? parts.length : -1 });
    },
    ontext(text) {
      const { place } = open.at(-1)!;
      if (inTitle) title += text;
      if (place.isHidden) return;
      parts.push(
        place.isPreformatted ? text.replace(/\r\n?/g, '\n') : text.replace(/\s+/g, ' ').replaceAll('\u00AD', ''),
      );
      hasProse ||= (!place.inLink || place.inCell) && /[\p{L}\p{N}]/u.test(text);
    },
    onclosetag(tag) {
      inTitle = false;
      // The parser closes a tag that the end of the file cut short, though it never opened it.
      if (open.length === 1) return;
      const { place, anchorStart } = open.at(-1)!;
      if (anchorStart >= 0 && ANCHOR_SIGN.test(parts.slice(anchorStart).join(''))) parts.splice(anchorStart);
      if (BLOCKS.has(tag) && !place.isHidden) endBlock();
      open.pop();
    },
  });
  parser.end(html);
  endBlock();
  return { blocks, title: title.replace(/\s+/g, ' ').trim() };
}

export function joinBlocks(blocks: readonly Block[]): string {
  return blocks.map(({ text }) => text).join('\n\n');
}
