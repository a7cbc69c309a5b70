import { readFile } from 'node:fs/promises';
import { AskfactsError } from '@askfacts/core';

export async function readJson<Content>(file: string): Promise<Content> {
  try {
    return JSON.parse(await readFile(file, 'utf8')) as Content;
  } catch (cause) {
    throw new AskfactsError('MODEL_UNSUPPORTED', `the model needs this file, as JSON: ${(cause as Error).message}`, {
      file,
      cause,
    });
  }
}
