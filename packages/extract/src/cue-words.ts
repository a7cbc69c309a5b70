const FUNCTION_WORDS = new Set(
  `subject object who whom whose what which where when why how many much the a an is are was were be been do does did has have had
   can could will would should may might of in at on to for from by with as or and that it its s name`.split(/\s+/),
);

/** Crude on purpose: "founded", "founder" and "founding" should all meet. */
function stem(word: string): string {
  return word.replace(/(?<=...)(?:ing|ed|ers?|ors?|es|s|e|y)$/, '').slice(0, 5);
}

/** The stems of a text's content words. */
export function cueStems(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !FUNCTION_WORDS.has(word)).map(stem);
}
