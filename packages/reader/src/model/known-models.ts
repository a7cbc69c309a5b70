/** Turns a span's margin over "no answer" into a probability: sigmoid((margin - noAnswerBias) / temperature). */
export interface Calibration {
  readonly noAnswerBias: number;
  readonly temperature: number;
}

export const DEFAULT_MODEL = 'deepset/tinyroberta-squad2';

/** The revision that each calibration was fitted to, by tools/calibration/calibrate-reader.ts. */
export const KNOWN_MODELS: ReadonlyMap<string, { revision: string; calibration: Calibration }> = new Map([
  [
    DEFAULT_MODEL,
    { revision: '12b287c9df677e28b07f0a023850dba68c997dbf', calibration: { noAnswerBias: 3.7, temperature: 7.7 } },
  ],
]);

/** A model that we have not measured decides as it was trained to; the temperature only keeps scores from saturating. */
export const UNCALIBRATED: Calibration = { noAnswerBias: 0, temperature: 8 };
