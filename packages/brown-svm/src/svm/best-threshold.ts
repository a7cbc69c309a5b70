export interface Scored {
  readonly margin: number;
  readonly label: boolean;
}

export interface Threshold {
  readonly threshold: number;
  readonly f1: number;
}

/** The F1 of taking every margin above 0. */
export function zeroThreshold(scored: readonly Scored[]): Threshold {
  const taken = scored.filter(({ margin }) => margin > 0);
  const positives = (some: readonly Scored[]): number => some.filter(({ label }) => label).length;
  return { threshold: 0, f1: (2 * positives(taken)) / (taken.length + positives(scored) || 1) };
}

/** The threshold with the best F1, halfway between two margins; 0 unless another is better. */
export function bestThreshold(scored: readonly Scored[]): Threshold {
  const ranked = scored.toSorted((a, b) => b.margin - a.margin);
  const positives = ranked.filter(({ label }) => label).length;
  let best = zeroThreshold(scored);
  let right = 0;
  ranked.forEach(({ margin, label }, index) => {
    if (label) right++;
    const next = ranked[index + 1]?.margin ?? margin - 0.1;
    const f1 = (2 * right) / (index + 1 + positives);
    if (next < margin && f1 > best.f1) best = { threshold: (margin + next) / 2, f1 };
  });
  return best;
}
