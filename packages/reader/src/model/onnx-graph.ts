import protobuf from 'protobufjs';

// The fields of onnx.proto that a graph of ours needs, under their numbers there.
const MODEL = protobuf
  .parse(
    `syntax = "proto2";
    message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated OperatorSet opsets = 8; }
    message OperatorSet { optional string domain = 1; optional int64 version = 2; }
    message Graph {
      repeated Node nodes = 1; optional string name = 2; repeated Tensor constants = 5;
      repeated Value inputs = 11; repeated Value outputs = 12;
    }
    message Node {
      repeated string inputs = 1; repeated string outputs = 2; optional string operator = 4;
      repeated Attribute attributes = 5; optional string domain = 7;
    }
    message Attribute { optional string name = 1; optional float float = 2; optional int64 int = 3; optional int32 type = 20; }
    message Tensor { repeated int64 shape = 1; optional int32 type = 2; optional string name = 8; optional bytes bytes = 9; }
    message Value { optional string name = 1; optional Type type = 2; }
    message Type { optional TensorType tensor = 1; }
    message TensorType { optional int32 elementType = 1; }`,
  )
  .root.lookupType('Model');

export const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 } as const;

type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
type Attributes = Readonly<Record<string, number | { float: number }>>;

/** Collects operators and constants. Values are known by the names that these methods return. */
export class OnnxGraph {
  readonly #nodes: object[] = [];
  readonly #constants: object[] = [];
  readonly #inputs: object[] = [];
  readonly #outputs: object[] = [];

  input(name: string, elementType: number): string {
    this.#inputs.push({ name, type: { tensor: { elementType } } });
    return name;
  }

  output(name: string, value: string): void {
    this.#nodes.push({ operator: 'Identity', inputs: [value], outputs: [name] });
    this.#outputs.push({ name, type: { tensor: { elementType: ELEMENT_TYPES.Float32Array } } });
  }

  constant(values: Values, shape: readonly number[] = [values.length]): string {
    const name = `constant${this.#constants.length}`;
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, shape, bytes, type: ELEMENT_TYPES[values[Symbol.toStringTag]] });
    return name;
  }

  /** `operator` may carry its domain, as in "com.microsoft.BiasGelu". */
  apply(operator: string, inputs: readonly string[], attributes: Attributes = {}): string {
    const dot = operator.lastIndexOf('.');
    const output = `value${this.#nodes.length}`;
    this.#nodes.push({
      domain: operator.slice(0, Math.max(dot, 0)),
      operator: operator.slice(dot + 1),
      inputs,
      outputs: [output],
      attributes: Object.entries(attributes).map(([name, value]) =>
        typeof value === 'number' ? { name, type: 2, int: value } : { name, type: 1, ...value },
      ),
    });
    return output;
  }

  serialize(): Uint8Array {
    return MODEL.encode({
      irVersion: 8,
      opsets: [
        { domain: '', version: 18 },
        { domain: 'com.microsoft', version: 1 },
      ],
      graph: {
        name: 'reader',
        nodes: this.#nodes,
        constants: this.#constants,
        inputs: this.#inputs,
        outputs: this.#outputs,
      },
    }).finish();
  }
}
