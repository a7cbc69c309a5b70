import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';

export const READ_ONLY = { readOnlyHint: true, openWorldHint: false };

export const probability = z.number().min(0).max(1);

/** Results go into a model's context, so each list has a limit and says when it was reached. */
export const limit = z.int().min(1).max(10_000).default(100).describe('The most items to return.');
export const more = z.boolean().describe('True if the list stopped at the limit, with items left.');

export async function firstOf<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  count: number,
): Promise<{ items: Item[]; more: boolean }> {
  const taken: Item[] = [];
  for await (const item of items) {
    if (taken.length === count) return { items: taken, more: true };
    taken.push(item);
  }
  return { items: taken, more: false };
}

export function result(structuredContent: Record<string, unknown>): CallToolResult {
  return { structuredContent, content: [{ type: 'text', text: JSON.stringify(structuredContent) }] };
}

export const rounded = (confidence: number): number => Number(confidence.toFixed(3));
