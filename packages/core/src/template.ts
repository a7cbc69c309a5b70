import type { Query, ReadingExample } from './reader.js';

/** A forward question names `{subject}`, an inverse one `{object}`; a cloze is a statement with both. */
export type TemplateKind = 'forward' | 'inverse' | 'cloze';

export function templateKind(template: string): TemplateKind | undefined {
  if (template.includes('{subject}')) return template.includes('{object}') ? 'cloze' : 'forward';
  return template.includes('{object}') ? 'inverse' : undefined;
}

/** Fills in the given placeholders. Values stay text, even if they look like a placeholder. */
export function fillTemplate(template: string, values: { subject?: string; object?: string }): string {
  return template.replace(
    /\{(subject|object)\}/g,
    (placeholder, role: 'subject' | 'object') => values[role] ?? placeholder,
  );
}

export function queryOf({ template, entity, sentence }: ReadingExample): Query {
  return { question: fillTemplate(template, { subject: entity }), context: sentence };
}
