import { gunzipSync, gzipSync } from 'node:zlib';
import { AskfactsError } from '@askfacts/core';
import { formatPaths, parsePaths } from '../clustering/paths.js';
import { DIMENSIONS } from '../features/feature-hash.js';
import type { Classifier, RelationModel } from './relation-model.js';

const FORMAT = 'askfacts-svm';
/** Any change to the features or their hashes makes a new version. */
const VERSION = 1;
const WEIGHT_BYTES = DIMENSIONS * Int16Array.BYTES_PER_ELEMENT;

interface Header {
  readonly format: string;
  readonly version: number;
  readonly usesPmi: boolean;
  readonly paths?: string;
  readonly classifiers: [string, Omit<Classifier, 'weights'>][];
}

/** Gzip of a line of JSON, which holds the clusters too, and then each relation's 16-bit weights. */
export function serializeModel({ classifiers, clusters, usesPmi }: RelationModel): Uint8Array {
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    usesPmi,
    paths: clusters && formatPaths(clusters),
    classifiers: [...classifiers].map(([relation, classifier]) => [relation, { ...classifier, weights: undefined }]),
  };
  const weights = [...classifiers.values()].map(({ weights }) =>
    Buffer.from(weights.buffer, weights.byteOffset, WEIGHT_BYTES),
  );
  return gzipSync(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...weights]), { level: 1 });
}

/** `file` names the model in errors. */
export function deserializeModel(bytes: Uint8Array, file?: string): RelationModel {
  const notAModel = (cause?: unknown): AskfactsError =>
    new AskfactsError('INVALID_INPUT', 'this is not an SVM model, or it is damaged. Train it again.', { file, cause });
  let header: Header | null;
  let body: Buffer;
  try {
    const unpacked = gunzipSync(bytes);
    body = unpacked.subarray(unpacked.indexOf('\n') + 1);
    header = JSON.parse(unpacked.toString('utf8', 0, unpacked.length - body.length)) as Header | null;
  } catch (cause) {
    throw notAModel(cause);
  }
  if (header?.format !== FORMAT) throw notAModel();
  if (header.version !== VERSION) {
    const message = `this model has format ${header.version}, and this program reads ${VERSION}. Upgrade askfacts, or train it again.`;
    throw new AskfactsError('MODEL_UNSUPPORTED', message, { file });
  }
  if (body.length !== header.classifiers.length * WEIGHT_BYTES) throw notAModel();
  const { buffer } = new Uint8Array(body);
  return {
    classifiers: new Map(
      header.classifiers.map(([relation, rest], index) => [
        relation,
        { ...rest, weights: new Int16Array(buffer, index * WEIGHT_BYTES, DIMENSIONS) },
      ]),
    ),
    clusters: header.paths === undefined ? undefined : parsePaths(header.paths, file),
    usesPmi: header.usesPmi,
  };
}
