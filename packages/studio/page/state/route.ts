import { signal } from '@preact/signals';

export interface Route {
  readonly view: string;
  /** The document, entity or centre of the graph. */
  readonly name?: string;
  /** The fact to select in a document. */
  readonly fact?: string;
  readonly search?: string;
}

const currentRoute = (): Route => ({ view: 'ask', ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) });

export const route = signal(currentRoute());
addEventListener('hashchange', () => (route.value = currentRoute()));

export function linkTo(target: Route): string {
  return `#${new URLSearchParams(Object.entries(target).filter(([, value]) => value !== undefined))}`;
}

export function goTo(target: Route): void {
  location.hash = linkTo(target);
}
