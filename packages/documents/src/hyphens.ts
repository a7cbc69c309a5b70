/** Halves that are written with a hyphen far more often than they are syllables. */
const COMPOUND =
  /^(self|well|non|vice|half)-|^co-(found|author|own|work|chair|writ|wrot)|-(based|born|owned|led|made|old|known|term|run|free)$/;

/** Gives a judge of whether a hyphen that ends a line belongs to the word, by the words that the text uses elsewhere. */
export function createHyphenJudge(lines: readonly string[]): (before: string, after: string) => boolean {
  const unbroken = lines.join('\n').replace(/(?<!\p{L})\p{L}+-\n\p{L}+/gu, ' ');
  const words = new Set(unbroken.toLowerCase().match(/\p{L}+(-\p{L}+)*/gu));
  return (before, after) => {
    const left = /[\p{L}-]*$/u.exec(before.slice(-50))![0].toLowerCase();
    const right = /^\p{Ll}[\p{L}-]*/u.exec(after)?.[0].toLowerCase();
    if (left === '' || right === undefined) return true;
    if (words.has(left + right)) return false;
    const compound = `${left}-${right}`;
    const areWords = [left, right].every((half) => half.length > 3 && words.has(half));
    return words.has(compound) || COMPOUND.test(compound) || /-./.test(left) || /-./.test(right) || areWords;
  };
}
