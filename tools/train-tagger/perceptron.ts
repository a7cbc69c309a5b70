import { rowOf, type Weights } from '@askfacts/text/model';

/** Weights in training, with the running sums that give their average over all steps (Collins 2002). */
export class AveragedPerceptron implements Weights {
  readonly values: Float32Array;
  readonly scale = 1;
  readonly #timedUpdates: Float64Array;
  #steps = 1;

  constructor(
    rows: number,
    readonly classes: number,
  ) {
    this.values = new Float32Array(rows * classes);
    this.#timedUpdates = new Float64Array(rows * classes);
  }

  update(features: readonly number[], label: number, change: number): void {
    for (const feature of features) {
      const index = rowOf(this, feature) + label;
      this.values[index]! += change;
      this.#timedUpdates[index]! += change * this.#steps;
    }
  }

  step(): void {
    this.#steps++;
  }

  averaged(): Weights {
    const values = this.values.map((value, index) => value - this.#timedUpdates[index]! / this.#steps);
    return quantize({ values, classes: this.classes, scale: 1 });
  }
}

export function quantize({ values, classes }: Weights): Weights {
  let largest = 0;
  for (const value of values) largest = Math.max(largest, Math.abs(value));
  const scale = largest / 127;
  return { values: Int8Array.from(values, (value) => Math.round(value / scale)), classes, scale };
}
