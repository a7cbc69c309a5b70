const FILLERS = new Set(
  'who whom whose what which when where how is are was were do does did has have had the a an of subject object'.split(
    ' ',
  ),
);

/** A first name for a relation, made of its question's words: "When was {subject} founded?" gives `founded_when`. */
export function nameFromQuestion(question: string): string {
  const words: string[] = question.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const telling = words.filter((word) => !FILLERS.has(word)).slice(0, 4);
  const kind = words.slice(0, 1).filter((word) => word === 'when' || word === 'where');
  return [...telling, ...kind].join('_') || 'relation';
}

/** Turns a question about one name into a question about any subject, if it holds a name. */
export function generalize(question: string): string | undefined {
  const names = question.match(/(?<=\s)\p{Lu}[\p{L}\p{N}&-]*(?: \p{Lu}[\p{L}\p{N}&-]*)*/gu) ?? [];
  // "Who is the CEO of Norlight?": of several, a name in mixed case, and the longest such.
  const weight = (name: string): number => name.length + (/\p{Ll}/u.test(name) ? question.length : 0);
  const [name] = names.toSorted((a, b) => weight(b) - weight(a));
  return name && question.replace(` ${name}`, ' {subject}');
}
