import { ELEMENT_TYPES, type OnnxGraph } from './onnx-graph.js';
import type { Tensor } from './safetensors.js';

/** The two operations that hold nearly all of a model's weights. */
export interface Arithmetic {
  /** Multiplies `input` [batch, length, in] by each `weight` [out, in]. Biases are left to the fused operator that follows. */
  project(input: string, ...weights: Tensor[]): string[];
  lookUp(table: Tensor, ids: string): string;
}

function transposed<Values extends Float32Array | Int8Array>(values: Values, rows: number, columns: number): Values {
  const result = values.slice() as Values;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) result[column * rows + row] = values[row * columns + column]!;
  }
  return result;
}

/** Rounds each row to whole numbers in [-limit, limit], with a scale of its own. */
export function quantizeRows({ shape, values }: Tensor, limit: number): { levels: Int8Array; scales: Float32Array } {
  const [rows, columns] = shape as [number, number];
  const levels = new Int8Array(values.length);
  const scales = new Float32Array(rows);
  for (let row = 0, first = 0; row < rows; row++, first += columns) {
    let largest = 0;
    for (let at = first; at < first + columns; at++) largest = Math.max(largest, Math.abs(values[at]!));
    const scale = largest / limit || 1;
    for (let at = first; at < first + columns; at++) levels[at] = Math.round(values[at]! / scale);
    scales[row] = scale;
  }
  return { levels, scales };
}

export function floatArithmetic(graph: OnnxGraph): Arithmetic {
  return {
    project: (input, ...weights) =>
      weights.map(({ shape, values }) => {
        const [rows, columns] = shape as [number, number];
        return graph.apply('MatMul', [input, graph.constant(transposed(values, rows, columns), [columns, rows])]);
      }),
    lookUp: ({ shape, values }, ids) => graph.apply('Gather', [graph.constant(values, shape), ids]),
  };
}

// Without VNNI, x86 sums two byte products in 16 bits and saturates. 2 * 255 * 64 fits, so every processor is exact.
const WEIGHT_LIMIT = 64;

/** Int8 products with one activation scale per token, so that a token's result cannot depend on its batch-mates. */
export function int8Arithmetic(graph: OnnxGraph): Arithmetic {
  const scalar = (value: number): string => graph.constant(Float32Array.of(value), []);
  const [one, step, leastScale] = [scalar(1), scalar(1 / 127), scalar(1e-12)];
  const zeroPoint = graph.constant(Uint8Array.of(128), []);
  const lastAxis = graph.constant(BigInt64Array.of(-1n));
  return {
    project(input, ...weights) {
      const largest = graph.apply('ReduceMax', [graph.apply('Abs', [input]), lastAxis]); // [batch, length, 1]
      const scale = graph.apply('Max', [graph.apply('Mul', [largest, step]), leastScale]);
      const bytes = graph.apply('QuantizeLinear', [graph.apply('Div', [input, scale]), one, zeroPoint]);
      return weights.map((weight) => {
        const [rows, columns] = weight.shape as [number, number];
        const { levels, scales } = quantizeRows(weight, WEIGHT_LIMIT);
        const matrix = graph.constant(transposed(levels, rows, columns), [columns, rows]);
        const product = graph.apply('com.microsoft.MatMulIntegerToFloat', [
          bytes,
          matrix,
          one,
          graph.constant(scales),
          zeroPoint,
        ]);
        return graph.apply('Mul', [product, scale]);
      });
    },
    lookUp(table, ids) {
      const { levels, scales } = quantizeRows(table, 127);
      const rows = graph.apply('Gather', [graph.constant(levels, table.shape), ids]);
      const rowScales = graph.apply('Gather', [graph.constant(scales, [scales.length, 1]), ids]);
      return graph.apply('Mul', [graph.apply('Cast', [rows], { to: ELEMENT_TYPES.Float32Array }), rowScales]);
    },
  };
}
