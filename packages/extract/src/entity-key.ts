import type { Mention } from '@askfacts/text';

const NOMINATIVES: ReadonlyMap<string, string> = new Map(
  Object.entries({ he: 'his him', she: 'her', it: 'its', they: 'their them', I: 'i my me', we: 'our us' }).flatMap(
    ([nominative, forms]) => forms.split(' ').map((form) => [form, nominative]),
  ),
);

/** A mention as it would stand in the middle of a question. */
export function plainName({ kind, text }: Mention): string {
  if (kind === 'pronoun') return NOMINATIVES.get(text.toLowerCase()) ?? text.toLowerCase();
  return kind === 'description' ? text[0]!.toLowerCase() + text.slice(1) : text;
}

export function isUnresolved({ kind, antecedent }: Mention): boolean {
  return (kind === 'pronoun' || kind === 'description') && !antecedent;
}

/** Mentions with the same key stand for one entity. "He" and "his" do even when nothing says who that is. */
export function entityKey(mention: Mention): string {
  return isUnresolved(mention) ? `${mention.kind} ${plainName(mention)}` : mention.value.toLowerCase();
}
