import { type Document, type KnowledgeBase, type KnownEntity, nameKey } from '@askfacts/core';

/** "people/Ada_Voss.txt" is named "Ada_Voss". */
const fileName = (id: string): string => id.replace(/^.*[/\\]/, '').replace(/\.[a-z\d]{1,5}(?:\.(?:gz|bz2))?$/i, '');

function closest(candidates: readonly KnownEntity[], label: string): KnownEntity[] {
  const key = nameKey(label);
  const hasKey = (name?: string): boolean => name !== undefined && nameKey(name) === key;
  const tests: ((entity: KnownEntity) => boolean)[] = [
    ({ title }) => title === label,
    ({ title }) => hasKey(title),
    ({ id, title, name }) => title === undefined && (hasKey(name) || hasKey(id)),
    // An entity that has an article under another title is a namesake, unless the label is its very id.
    ({ id, title }) => id === label || title === undefined,
  ];
  return tests.map((test) => candidates.filter(test)).find((entities) => entities.length > 0) ?? [];
}

/** The entities whose own document this is: by its title, else by its id, else by its file's name. */
export async function subjectsOf(
  { id, title }: Pick<Document, 'id' | 'title'>,
  facts: KnowledgeBase,
): Promise<KnownEntity[]> {
  // Beside a title, a number is a serial number: page 1975 is not about the year.
  const labels = title !== undefined && /^\d+$/.test(id) ? [title] : [title ?? id, id, fileName(id)];
  for (const label of new Set(labels)) {
    const entities = closest(await facts.byAlias(label), label);
    if (entities.length > 0) return entities;
  }
  return [];
}
