/** One pattern on each line. */
export function patterns(parts: TemplateStringsArray, ...words: string[]): string[] {
  return String.raw(parts, ...words)
    .trim()
    .split(/\s*\n\s*/);
}

/** The patterns of the inverse relation. */
export function turned(list: readonly string[]): string[] {
  return list.map((pattern) =>
    pattern.replace(/subject|object/g, (role) => (role === 'subject' ? 'object' : 'subject')),
  );
}

// Pieces that many patterns share.
export const BE = 'is|was|are|were';
/** What joins a name to a clause about it: "Voss, who was ...", "Voss (...", "Voss has been ...". */
export const WHO = `[,|(] [who|which] [has|had|have] [${BE}|been] [also|then|later|now|currently|formerly|previously|subsequently|originally|first]`;
export const OWN = "['s|']";
export const A = '[a|an|the]';
/** The smaller places that may stand before a state or a country. */
export const WITHIN = '[the] [* ,] [* ,]';
