import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { AskfactsError } from '@askfacts/core';

export interface Tensor {
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

export interface TensorFile {
  readonly names: readonly string[];
  read(name: string): Tensor;
  close(): void;
}

interface Entry {
  readonly dtype: string;
  readonly shape: number[];
  readonly data_offsets: [number, number];
}

function halfToFloat(bits: number): number {
  const exponent = (bits >> 10) & 0x1f;
  const fraction = (bits & 0x3ff) / 1024;
  return (bits >> 15 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

const DECODERS: Readonly<Record<string, (bytes: ArrayBuffer) => Float32Array>> = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => Float32Array.from(new Uint16Array(bytes), halfToFloat),
  BF16: (bytes) => new Float32Array(Uint32Array.from(new Uint16Array(bytes), (bits) => bits << 16).buffer),
};

/** Reads one tensor at a time, so that building a model never holds the whole checkpoint. */
export function openSafetensors(file: string): TensorFile {
  const descriptor = openSync(file, 'r');
  const { size } = fstatSync(descriptor);
  const refuse = (fault: string): never => {
    throw new AskfactsError('MODEL_UNSUPPORTED', fault, { file });
  };
  const readBytes = (start: number, length: number): ArrayBuffer => {
    if (start + length > size) refuse('the file is cut short, or is not in the safetensors format.');
    const bytes = new Uint8Array(length);
    readSync(descriptor, bytes, 0, length, start);
    return bytes.buffer;
  };

  try {
    const headerLength = Number(new DataView(readBytes(0, 8)).getBigUint64(0, true));
    const entries = JSON.parse(Buffer.from(readBytes(8, headerLength)).toString()) as Record<string, Entry>;
    return {
      names: Object.keys(entries),
      read(name) {
        const { dtype, shape, data_offsets } = entries[name] ?? refuse(`it has no tensor "${name}".`);
        const decode = DECODERS[dtype] ?? refuse(`"${name}" holds ${dtype} values; only floating-point weights load.`);
        const [start, end] = data_offsets;
        return { shape, values: decode(readBytes(8 + headerLength + start, end - start)) };
      },
      close: () => closeSync(descriptor),
    };
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}
