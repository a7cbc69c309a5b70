import { AskfactsError } from '@askfacts/core';
import { MAX_TEXT_BYTES, tooLarge } from '@askfacts/io';
import { getDocumentProxy } from 'unpdf';
import { type PagedText, type PrintedLine, reflow } from './reflow.js';

export interface PdfText extends PagedText {
  /** Counted from 1. */
  readonly emptyPages: number[];
}

interface TextItem {
  readonly str: string;
  readonly transform: number[];
  readonly width: number;
  readonly height: number;
}

/** Joins the pieces that share a baseline. They come in the order drawn, which follows the columns. */
function linesOf(items: readonly TextItem[]): PrintedLine[] {
  const lines: { text: string; left: number; right: number; y: number; size: number }[] = [];
  for (const { str, transform, width, height } of items) {
    const [a = 1, b = 0, , , pageX = 0, pageY = 0] = transform;
    // Measured along the text's own direction, for pages turned on their side.
    const scale = Math.hypot(a, b) || 1;
    const [left, y] = [(pageX * a + pageY * b) / scale, (pageY * a - pageX * b) / scale];
    const line = lines.at(-1);
    if (str.trim() === '') {
      if (line) line.text += str;
    } else if (line && Math.abs(line.y - y) < 0.6 * Math.max(line.size, height)) {
      const isApart = left - line.right > 0.2 * height || line.right - left > 2 * height;
      line.text += isApart ? ` ${str}` : str;
      line.right = left + width;
      if (height > line.size) [line.size, line.y] = [height, y];
    } else lines.push({ text: str, left, right: left + width, y, size: height });
  }
  return lines
    .map((line) => ({ ...line, text: line.text.replace(/[\s\p{Cc}]+/gu, ' ').trim() }))
    .filter(({ text }) => text);
}

async function readPages(bytes: Uint8Array, file: string): Promise<PrintedLine[][]> {
  // PDF.js takes over the array that it is given, so it gets a copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false });
  try {
    const pages: PrintedLine[][] = [];
    let size = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { items } = await page.getTextContent();
      const lines = linesOf(items as TextItem[]);
      page.cleanup();
      size += lines.reduce((sum, { text }) => sum + text.length, 0);
      if (size > MAX_TEXT_BYTES) throw tooLarge('its text', { file });
      pages.push(lines);
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

export async function pdfText(bytes: Uint8Array, file: string): Promise<PdfText> {
  const pages = await readPages(bytes, file).catch((cause: Error) => {
    if (cause instanceof AskfactsError) throw cause;
    const message =
      cause.name === 'PasswordException'
        ? 'the PDF is locked by a password. Save a copy without one.'
        : `it cannot be read as a PDF (${cause.message}).`;
    throw new AskfactsError('INVALID_INPUT', message, { file, cause });
  });
  const { text, pageStarts } = reflow(pages);
  if (text === '') {
    const message = 'the PDF has no text. If it is a scan, run it through OCR first, for example with ocrmypdf.';
    throw new AskfactsError('INVALID_INPUT', message, { file });
  }
  return { text, pageStarts, emptyPages: pages.flatMap((lines, at) => (lines.length === 0 ? [at + 1] : [])) };
}
