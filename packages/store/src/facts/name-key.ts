import type { Argument } from '@askfacts/core';

export interface NameKey {
  /** Equal for spellings that may name one thing. */
  readonly key: string;
  /** A legal form or middle initials, which a mention may leave out. */
  readonly qualifier: string;
}

const PRONOUNS = new Set(
  `i me my mine myself we us our ours ourselves you your yours yourself he him his himself she her hers herself it its
  itself they them their theirs themselves this that these those who whom whose which here there`.split(/\s+/),
);
const DESCRIPTION = /^(?:[Tt]he|[Tt]h(?:is|at|ese|ose)|[Ii]ts|[Hh]is|[Hh]er|[Tt]heir|[Oo]ur|[Mm]y)(?: [\p{Ll}-]+)+$/u;
const LEGAL_FORM = / (?:and )?(inc|corp|co|ltd|llc|llp|plc|gmbh|ag|sa|nv|bv|ab|kgaa|pty ltd|co ltd|co inc)$/;
const LONG_FORMS: Readonly<Record<string, string>> = { incorporated: 'inc', corporation: 'corp', limited: 'ltd' };
const MIDDLE_INITIALS = /^(\p{L}{2,}) ((?:\p{L}\. ?){1,3})(\p{L}[\p{L}'’-]+)$/u;

/** Folds case, accents and punctuation, but keeps what tells C++ from C, .NET from net and 1.5 from 15. */
function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .toLowerCase()
    .replace(/['’"“”‘®]|(?<=\D)\.(?=\s|$)|\.$|(?<=\p{L})\.(?=\p{L})/gu, '')
    .replace(/(?<=\D),|,(?=\D)|(?<=\p{L})\p{Pd}(?=\p{L})/gu, ' ')
    .replaceAll('&', ' and ')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^the (?=.)/, '');
}

export function nameKey(spelling: string): NameKey {
  const name = spelling.replace(/[™\s]+/g, ' ').trim();
  if (/^\w+:\/\//.test(name) || !/\p{L}/u.test(name)) return { key: name, qualifier: '' };
  const person = MIDDLE_INITIALS.exec(name);
  if (person) return { key: fold(`${person[1]} ${person[3]}`), qualifier: fold(person[2]!).replaceAll(' ', '') };
  const folded = fold(name).replace(/(?<= )(incorporated|corporation|limited)$/, (form) => LONG_FORMS[form]!);
  const form = LEGAL_FORM.exec(folded);
  return form ? { key: folded.slice(0, form.index), qualifier: form[1]! } : { key: folded, qualifier: '' };
}

/** "He" or "the company" with no name found for it. In capitals, US, IT and WHO are names. */
export function isUnresolved(value: string): boolean {
  const isCapitals = value.length > 1 && value === value.toUpperCase();
  return (PRONOUNS.has(value.toLowerCase()) && !isCapitals) || DESCRIPTION.test(value);
}

/** The key under which an argument is filed. One that is unresolved stands for nothing beyond its own place. */
export function argumentKey(argument: Argument, document: string): string {
  const { key } = nameKey(argument.value);
  return isUnresolved(argument.value) ? `${key}\n${(argument.antecedent ?? argument).start}\n${document}` : key;
}
