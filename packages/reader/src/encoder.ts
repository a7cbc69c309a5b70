import { createRequire } from 'node:module';
import type * as Runtime from 'onnxruntime-node';

/** One question with one window of its context. */
export interface Sequence {
  readonly ids: Int32Array;
  readonly segments: Int32Array;
}

export interface Encoder {
  /** For sequences of one length: each token's start and end logit, interleaved. */
  run(batch: readonly Sequence[]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

export async function openEncoder(graphFile: string, threads: number): Promise<Encoder> {
  // Loaded here, so that importing the package costs nothing until a model is wanted.
  const { InferenceSession, Tensor } = createRequire(import.meta.url)('onnxruntime-node') as typeof Runtime;
  const session = await InferenceSession.create(graphFile, {
    intraOpNumThreads: threads,
    // The graph is written already fused, and its shapes change with every batch.
    graphOptimizationLevel: 'disabled',
    enableMemPattern: false,
  });
  return {
    async run(batch) {
      const length = batch[0]!.ids.length;
      const stacked = (part: keyof Sequence): Runtime.Tensor => {
        const values = new Int32Array(batch.length * length);
        batch.forEach((sequence, row) => values.set(sequence[part], row * length));
        return new Tensor('int32', values, [batch.length, length]);
      };
      const { logits } = await session.run({ ids: stacked('ids'), segments: stacked('segments') });
      return batch.map((_, row) => (logits!.data as Float32Array).slice(2 * row * length, 2 * (row + 1) * length));
    },
    close: () => session.release(),
  };
}
