import { InferenceSession, Tensor as RuntimeTensor } from 'onnxruntime-node';
import type { Tensor } from './safetensors.js';

/**
 * A few channels of an encoder's hidden states are some thirty times the size of the rest, whatever the input, and would
 * use up a token's 8 bits. Dividing them before the product, and multiplying the weights that meet them, changes nothing
 * but the rounding.
 */
export type ChannelScales = Float32Array;

const SAMPLE_LENGTH = 64;

/** The square root splits each channel's excess evenly between activations and weights. */
function scalesOf(states: Float32Array, width: number): ChannelScales {
  const sizes = new Float32Array(width);
  states.forEach((value, at) => (sizes[at % width]! += value * value));
  const usual = sizes.toSorted()[width >> 1]! || 1;
  return sizes.map((size) => Math.max(size / usual, 1) ** 0.25);
}

/** Runs a graph whose outputs are hidden states on a spread of tokens, and gives the scales for each, in order. */
export async function measureOutliers(
  graph: Uint8Array,
  { opening, closing, vocabulary }: { opening: number; closing: number; vocabulary: number },
): Promise<ChannelScales[]> {
  const ids = Int32Array.from({ length: SAMPLE_LENGTH }, (_, at) =>
    Math.floor((vocabulary * (at + 4)) / (4 * SAMPLE_LENGTH)),
  );
  [ids[0], ids[SAMPLE_LENGTH - 1]] = [opening, closing];
  const session = await InferenceSession.create(graph, { graphOptimizationLevel: 'disabled', intraOpNumThreads: 1 });
  try {
    const row = (values: Int32Array): RuntimeTensor => new RuntimeTensor('int32', values, [1, SAMPLE_LENGTH]);
    const outputs = await session.run({ ids: row(ids), segments: row(new Int32Array(SAMPLE_LENGTH)) });
    return session.outputNames.map((name) => scalesOf(outputs[name]!.data as Float32Array, outputs[name]!.dims[2]!));
  } finally {
    await session.release();
  }
}

export function scaleInputs({ shape, values }: Tensor, scales: ChannelScales): Tensor {
  for (let at = 0; at < values.length; at++) values[at]! *= scales[at % scales.length]!;
  return { shape, values };
}
