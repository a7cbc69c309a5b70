import { AskfactsError, patternFault, type Relation, type TokenRange } from '@askfacts/core';
import { tokenize } from '../tokenize.js';

/** Whether a sentence states the relation between two arguments. `words` are its tokens, through `patternWord`. */
export type PatternMatcher = (words: readonly string[], subject: TokenRange, object: TokenRange) => boolean;

type Element = '*' | { readonly choices: readonly string[][] } | { readonly optional: readonly Element[] };

/** Matching keeps the distances that it can have reached as the bits of a number. */
const MAX_DISTANCE = 30;
const STAR_TOKENS = 4;
const DENIALS = new Set(['not', "n't", 'never', 'neither', 'nor']);

/** A token as patterns compare it: in lower case, with one kind of dash, apostrophe and quotation mark. */
export function patternWord(token: string): string {
  const lower = token.toLowerCase();
  if (!/[–—’“”]|--/.test(lower)) return lower;
  return lower
    .replace(/[–—]|-{2,}/, '-')
    .replaceAll('’', "'")
    .replace(/[“”]/, '"');
}

function wordsOf(text: string): string[] {
  return tokenize(text).map((token) => patternWord(token.text));
}

function parse(source: string): Element[] {
  return (source.match(/\[[^\]]*\]|\*|[^\s[*]+/g) ?? []).map((part): Element => {
    if (part.startsWith('[')) return { optional: parse(part.slice(1, -1)) };
    return part === '*' ? part : { choices: part.split('|').map(wordsOf) };
  });
}

function reversed(elements: readonly Element[]): Element[] {
  return elements.toReversed().map((element) => {
    if (element === '*') return element;
    return 'optional' in element
      ? { optional: reversed(element.optional) }
      : { choices: element.choices.map((choice) => choice.toReversed()) };
  });
}

/** Walks from `origin` in the direction `step`. Bit n of `reached`, and of the result, stands for n tokens passed. */
function advance(
  elements: readonly Element[],
  words: readonly string[],
  origin: number,
  step: 1 | -1,
  reached = 1,
): number {
  for (const element of elements) {
    if (element !== '*' && 'optional' in element) {
      reached |= advance(element.optional, words, origin, step, reached);
      continue;
    }
    let next = 0;
    for (let rest = reached; rest !== 0; rest &= rest - 1) {
      const distance = 31 - Math.clz32(rest & -rest);
      const room = MAX_DISTANCE - distance;
      const at = origin + step * distance;
      if (element === '*') {
        for (let length = 1; length <= Math.min(STAR_TOKENS, room); length++) {
          const word = words[at + step * (length - 1)];
          if (word === undefined || DENIALS.has(word)) break;
          next |= 1 << (distance + length);
        }
        continue;
      }
      for (const choice of element.choices) {
        let length = 0;
        while (length < choice.length && choice[length] === words[at + step * length]) length++;
        if (length === choice.length && length <= room) next |= 1 << (distance + length);
      }
    }
    if ((reached = next) === 0) break;
  }
  return reached;
}

/**
 * Compiles a surface pattern (Roth et al., section 2.6), such as `{subject}, born * in {object}`.
 * `*` stands for one to four tokens, none of them a denial; `a|b` for either word; `[...]` may be left out.
 */
export function compilePattern(pattern: string): PatternMatcher {
  const fault = patternFault(pattern);
  if (fault) throw new AskfactsError('INVALID_SCHEMA', fault);
  const [head, middle, tail] = pattern.split(/\{(?:subject|object)\}/) as [string, string, string];
  const [before, between, after] = [reversed(parse(head)), parse(middle), parse(tail)];
  const subjectFirst = pattern.indexOf('{subject}') < pattern.indexOf('{object}');
  return (words, subject, object) => {
    const left = subjectFirst ? subject : object;
    const right = subjectFirst ? object : subject;
    const distance = right.from - left.to;
    return (
      distance >= 0 &&
      distance <= MAX_DISTANCE &&
      (advance(between, words, left.to, 1) & (1 << distance)) !== 0 &&
      advance(before, words, left.from - 1, -1) !== 0 &&
      // "Ada married Tom's sister" says nothing of Ada and Tom.
      (after.length === 0 ? words[right.to] !== "'s" : advance(after, words, right.to, 1) !== 0)
    );
  };
}

const compiled = new WeakMap<readonly string[], PatternMatcher[]>();

/** Whether any of a relation's patterns matches; for a symmetric relation, either way round. */
export function matchesRelation(
  { patterns, symmetric }: Partial<Pick<Relation, 'patterns' | 'symmetric'>>,
  words: readonly string[],
  subject: TokenRange,
  object: TokenRange,
): boolean {
  if (!patterns) return false;
  let matchers = compiled.get(patterns);
  if (!matchers) compiled.set(patterns, (matchers = patterns.map(compilePattern)));
  return matchers.some((matches) => matches(words, subject, object) || (symmetric && matches(words, object, subject)));
}
