import { signal } from '@preact/signals';

/** The failure on show, until it is dismissed. */
export const notice = signal<string | undefined>(undefined);

export function showFailure(error: unknown): void {
  if (!(error instanceof DOMException && error.name === 'AbortError')) notice.value = (error as Error).message;
}

/** Lets work go on by itself, and shows its failure. */
export function attempt(work: Promise<unknown>): void {
  work.catch(showFailure);
}
