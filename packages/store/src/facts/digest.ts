import { createHash } from 'node:crypto';

/** Sixteen hexadecimal digits that change whenever the value does. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
