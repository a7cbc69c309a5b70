import { createHash } from 'node:crypto';
import type { Fact } from './fact.js';

/** Depends only on what the fact says and where it stands, so another model or question gives the same id. */
export function factId({
  document,
  relation,
  subject,
  object,
}: Pick<Fact, 'document' | 'relation' | 'subject' | 'object'>): string {
  const place = [subject, object].map(({ start, end, value }) => [start, end, value]);
  return createHash('sha256')
    .update(JSON.stringify([document, relation, place]))
    .digest('hex')
    .slice(0, 16);
}
