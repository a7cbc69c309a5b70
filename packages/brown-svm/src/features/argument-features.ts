function jaccard(a: readonly string[], b: readonly string[]): number {
  const union = new Set([...a, ...b]).size;
  return union === 0 ? 0 : (new Set(a).size + new Set(b).size - union) / union;
}

function characterBigrams(text: string): string[] {
  const bigrams: string[] = [];
  for (let end = 2; end <= text.length; end++) bigrams.push(text.slice(end - 2, end));
  return bigrams;
}

function isAcronym(short: readonly string[], long: readonly string[]): boolean {
  if (short.length > 1 || long.length < 2) return false;
  const initials = (words: readonly string[]): string => words.map((word) => word[0]!.toUpperCase()).join('');
  const letters = short[0]!.replaceAll('.', '');
  return letters === initials(long) || letters === initials(long.filter((word) => /^\p{Lu}/u.test(word)));
}

/** The share of the shorter text that both begin (`step` 1) or end (-1) with. */
function edgeOverlap(a: string, b: string, step: 1 | -1): number {
  const shorter = Math.min(a.length, b.length);
  let length = 0;
  for (let at = step > 0 ? 0 : -1; length < shorter && a.at(at) === b.at(at); at += step) length++;
  return length / shorter;
}

function isAllCapitals(text: string): boolean {
  return text === text.toUpperCase() && text !== text.toLowerCase();
}

/** What section 2.5 of Roth et al. calls argument modelling, but for the clusters and the PMI. */
export function argumentFeatures(
  subjectTokens: readonly string[],
  objectTokens: readonly string[],
): [string, number][] {
  const [subject, object] = [subjectTokens.join(' '), objectTokens.join(' ')];
  const [lowerSubject, lowerObject] = [subject.toLowerCase(), object.toLowerCase()];
  const features: [string, number][] = [
    ['token jaccard', jaccard(lowerSubject.split(' '), lowerObject.split(' '))],
    ['bigram jaccard', jaccard(characterBigrams(lowerSubject), characterBigrams(lowerObject))],
    ['object is acronym', Number(isAcronym(objectTokens, subjectTokens))],
    ['subject is acronym', Number(isAcronym(subjectTokens, objectTokens))],
    ['prefix overlap', edgeOverlap(lowerSubject, lowerObject, 1)],
    ['suffix overlap', edgeOverlap(lowerSubject, lowerObject, -1)],
    ['subject capitals', Number(isAllCapitals(subject))],
    ['object capitals', Number(isAllCapitals(object))],
    // Counts are scaled to about the range of the others.
    ['object tokens', objectTokens.length / 5],
    ['object log characters', Math.log(object.length) / 4],
  ];
  for (let length = 1; length <= 4; length++) {
    features.push(
      [`subject starts ${subject.slice(0, length)}`, 0.25],
      [`subject ends ${subject.slice(-length)}`, 0.25],
      [`object starts ${object.slice(0, length)}`, 0.25],
      [`object ends ${object.slice(-length)}`, 0.25],
    );
  }
  return features;
}
