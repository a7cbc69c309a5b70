import { Readable } from 'node:stream';
import { AskfactsError } from '@askfacts/core';
import { MEGABYTE, tooLarge } from '@askfacts/io';
import JSZip from 'jszip';
import mammoth from 'mammoth';
import { htmlBlocks, joinBlocks } from './html-blocks.js';

/** The XML becomes a tree in memory. This is some thousands of pages. */
export const MAX_DOCX_XML_BYTES = 64 * MEGABYTE;

/** Counts what really unpacks, since the sizes that an archive declares may be false. */
async function checkSize(bytes: Buffer, file: string): Promise<void> {
  let size = 0;
  for (const entry of (await JSZip.loadAsync(bytes)).file(/^(?!word\/(media|embeddings|fonts)\/)|\.xml$/)) {
    for await (const chunk of new Readable().wrap(entry.nodeStream())) {
      size += (chunk as Buffer).length;
      if (size > MAX_DOCX_XML_BYTES) throw tooLarge('its unpacked text', { file }, MAX_DOCX_XML_BYTES);
    }
  }
}

/** The paragraphs, lists, tables and notes of a Word document, with tracked changes accepted. */
export async function docxText(bytes: Buffer, file: string): Promise<string> {
  try {
    await checkSize(bytes, file);
    const { value } = await mammoth.convertToHtml(
      { buffer: bytes },
      { includeEmbeddedStyleMap: false, convertImage: mammoth.images.imgElement(async () => ({ src: '' })) },
    );
    // Word wraps every cell in a paragraph, which would break up the rows.
    const html = value.replace(/(<t[dh][^>]*>)<p>/g, '$1').replace(/<\/p>(<\/t[dh]>)/g, '$1');
    return joinBlocks(htmlBlocks(html, file).blocks);
  } catch (cause) {
    if (cause instanceof AskfactsError) throw cause;
    const message = 'it cannot be read as a Word document. It is damaged, locked by a password, or of another kind.';
    throw new AskfactsError('INVALID_INPUT', message, { file, cause });
  }
}
