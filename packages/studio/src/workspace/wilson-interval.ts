const Z_95 = 1.96;

/** The 95% Wilson score interval of a share, which stays honest with few trials and at 0% or 100%. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  const squared = Z_95 ** 2;
  const centre = (successes + squared / 2) / (trials + squared);
  const reach = (Z_95 / (trials + squared)) * Math.sqrt((successes * (trials - successes)) / trials + squared / 4);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}
