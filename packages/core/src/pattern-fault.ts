export const MAX_PATTERN_LENGTH = 500;

/** What is wrong with a surface pattern, if anything. */
export function patternFault(pattern: string): string | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH) return `a pattern may have at most ${MAX_PATTERN_LENGTH} characters.`;
  if (
    pattern
      .match(/\{[^{}]*\}/g)
      ?.sort()
      .join('') !== '{object}{subject}'
  ) {
    return `the pattern "${pattern}" needs {subject} and {object}, once each, as in "{subject} was born * in {object}".`;
  }
  if (/[[\]]/.test(pattern.replace(/\[[^[\]{}]+\]/g, ''))) {
    return `the pattern "${pattern}" has a stray bracket. [Optional words] cannot nest or hold a placeholder.`;
  }
  if (/(?:^|[\s[*}|])\||\|(?:$|[\s\]*{])/.test(pattern)) {
    return `the pattern "${pattern}" has a "|" with no word beside it. Write choices without spaces, as in "was|is".`;
  }
  return undefined;
}
