import type { Document } from '@askfacts/core';
import { type Block, htmlBlocks, joinBlocks } from './html-blocks.js';

const LINKS_IN_A_MENU = 3;

/** Drops the menus that a page does not label: runs of links with no words around them, unless a colon leads in. */
function withoutLinkRuns(blocks: readonly Block[]): Block[] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    if (block.bareLinks > 0 && runs.at(-1)?.[0]!.bareLinks) runs.at(-1)!.push(block);
    else runs.push([block]);
  }
  const isMenu = (run: Block[], at: number): boolean =>
    run.reduce((sum, { bareLinks }) => sum + bareLinks, 0) >= LINKS_IN_A_MENU && !runs[at - 1]?.[0]!.text.endsWith(':');
  return runs.filter((run, at) => !isMenu(run, at)).flat();
}

/** The main text of a web page, with a blank line between blocks. Where the page gives no sign, text is kept. */
export function htmlText(html: string, file: string): Omit<Document, 'id'> {
  const { blocks, title } = htmlBlocks(html, file);
  const content = blocks.filter(({ isFurniture }) => !isFurniture);
  const choices = [content.filter(({ inMain }) => inMain), withoutLinkRuns(content), blocks];
  return { text: joinBlocks(choices.find((choice) => choice.length > 0) ?? []), ...(title && { title }) };
}
