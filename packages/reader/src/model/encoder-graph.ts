import type { Architecture } from './architecture.js';
import { floatArithmetic, int8Arithmetic } from './arithmetic.js';
import { ELEMENT_TYPES, OnnxGraph } from './onnx-graph.js';
import { scaleInputs, type ChannelScales } from './outliers.js';
import type { Tensor, TensorFile } from './safetensors.js';

const WORDS = 'embeddings.word_embeddings.weight';

/** Finds tensors below the checkpoint's own prefix ("roberta."), and under the old names of layer norm's two. */
function weightsOf(file: TensorFile): (name: string) => Tensor | undefined {
  const prefix = file.names.find((name) => name.endsWith(WORDS))?.slice(0, -WORDS.length) ?? '';
  return (name) => {
    const spellings = [name, name.replace('Norm.weight', 'Norm.gamma').replace('Norm.bias', 'Norm.beta')];
    const found = spellings.map((spelling) => prefix + spelling).find((full) => file.names.includes(full));
    return found === undefined ? undefined : file.read(found);
  };
}

/** An int8 graph is built twice: first to give out its hidden states, then with the scales measured on them. */
export type GraphKind = 'fp32' | 'hidden-states' | { readonly int8: readonly ChannelScales[] };

/**
 * A BERT-style encoder with a span head, on ONNX Runtime's fused operators.
 * In: `ids` and `segments` [batch, length]. Out: `logits` [batch, length, 2], for an answer's start and end.
 * There is no attention mask, because a batch holds sequences of one length only.
 */
export function buildEncoderGraph(architecture: Architecture, file: TensorFile, kind: GraphKind): Uint8Array {
  const { names, heads, firstPosition } = architecture;
  const graph = new OnnxGraph();
  const exact = floatArithmetic(graph);
  const { project, lookUp } = kind === 'fp32' ? exact : int8Arithmetic(graph);
  const optional = weightsOf(file);
  const tensor = (name: string): Tensor => optional(name) ?? file.read(name);
  const constant = (name: string): string => graph.constant(tensor(name).values);
  const integer = (value: number): string => graph.constant(BigInt64Array.of(BigInt(value)));
  const addAndNormalize = (input: string, residual: string, norm: string, ...bias: string[]): string =>
    graph.apply(
      'com.microsoft.SkipLayerNormalization',
      [input, residual, constant(`${norm}.weight`), constant(`${norm}.bias`), ...bias],
      { epsilon: { float: architecture.epsilon } },
    );

  function embed(): string {
    const ids = graph.input('ids', ELEMENT_TYPES.Int32Array);
    const segments = graph.input('segments', ELEMENT_TYPES.Int32Array);
    const positionTable = tensor('embeddings.position_embeddings.weight');
    const lastPosition = graph.apply('Add', [graph.apply('Shape', [ids], { start: 1 }), integer(firstPosition)]);
    const positions = graph.apply('Slice', [
      graph.constant(positionTable.values, positionTable.shape),
      integer(firstPosition),
      lastPosition,
    ]); // [length, hidden]
    let words = lookUp(tensor(WORDS), ids); // [batch, length, hidden]
    const segmentTable = optional('embeddings.token_type_embeddings.weight');
    if (segmentTable) words = graph.apply('Add', [words, exact.lookUp(segmentTable, segments)]);
    return addAndNormalize(words, positions, 'embeddings.LayerNorm');
  }

  let statesSeen = 0;
  function projectState(state: string, ...weights: Tensor[]): string[] {
    const at = statesSeen++;
    if (kind === 'hidden-states') graph.output(`state${at}`, state);
    if (typeof kind === 'string') return project(state, ...weights);
    const scales = kind.int8[at]!;
    const evened = graph.apply('Mul', [state, graph.constant(scales.map((scale) => 1 / scale))]);
    return project(evened, ...weights.map((weight) => scaleInputs(weight, scales)));
  }

  function encodeLayer(input: string, layer: string): string {
    const weight = (part: string): Tensor => tensor(`${layer}.${part}.weight`);
    const bias = (part: string): string => constant(`${layer}.${part}.bias`);
    const parts = [names.query, names.key, names.value];
    const biases = graph.constant(
      Float32Array.from(parts.flatMap((part) => [...tensor(`${layer}.${part}.bias`).values])),
    );
    const attended = graph.apply(
      'com.microsoft.MultiHeadAttention',
      [...projectState(input, ...parts.map(weight)), biases],
      { num_heads: heads },
    );
    const [mixed] = project(attended, weight(names.attentionOutput));
    const hidden = addAndNormalize(mixed!, input, `${layer}.${names.attentionNorm}`, bias(names.attentionOutput));
    const [expanded] = projectState(hidden, weight(names.expand)); // [batch, length, 4 * hidden]
    const [contracted] = project(
      graph.apply('com.microsoft.BiasGelu', [expanded!, bias(names.expand)]),
      weight(names.contract),
    );
    return addAndNormalize(contracted!, hidden, `${layer}.${names.outputNorm}`, bias(names.contract));
  }

  const head = file.read('qa_outputs.weight');
  let hidden = embed(); // [batch, length, hidden]
  for (let layer = 0; layer < architecture.layers; layer++) hidden = encodeLayer(hidden, `${names.layers}.${layer}`);
  const [logits] = exact.project(hidden, head);
  if (kind !== 'hidden-states') graph.output('logits', graph.apply('Add', [logits!, constant('qa_outputs.bias')]));
  return graph.serialize();
}
