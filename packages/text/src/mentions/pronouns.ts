export type PronounClass = 'male' | 'female' | 'thing' | 'plural' | 'speaker' | 'speakers';

export interface Pronoun {
  readonly refersTo: PronounClass;
  /** "her" is a possessive here; before no noun it is read as an object. */
  readonly form: 'subject' | 'object' | 'possessive';
}

const FORMS = ['subject', 'object', 'possessive'] as const;
const PARADIGMS: Readonly<Record<PronounClass, string>> = {
  male: 'he him his',
  female: 'she her her',
  thing: 'it it its',
  plural: 'they them their',
  speaker: 'i me my',
  speakers: 'we us our',
};

export const PRONOUNS: ReadonlyMap<string, Pronoun> = new Map(
  Object.entries(PARADIGMS).flatMap(([refersTo, forms]) =>
    forms.split(' ').map((word, index) => [word, { refersTo: refersTo as PronounClass, form: FORMS[index]! }]),
  ),
);
