import type { CSSProperties } from 'preact';

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Far apart, and clear of the red that means "wrong". */
const HUES = [85, 250, 155, 315, 50, 200, 285, 120, 350, 225];
const hueOfName = new Map<string, number>();

/** Gives a relation its colour, the same in every view. */
export function tint(name: string): CSSProperties {
  if (!hueOfName.has(name)) hueOfName.set(name, HUES[hueOfName.size % HUES.length]!);
  return { '--hue': hueOfName.get(name)! };
}
