import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { AskfactsError } from '@askfacts/core';
import { architectureOf, type Config } from './architecture.js';
import { buildEncoderGraph, type GraphKind } from './encoder-graph.js';
import { GRAPH_FILE, LAYOUT_FILE, type Layout, type Precision } from './model-files.js';
import { measureOutliers } from './outliers.js';
import { readJson } from './read-json.js';
import { openSafetensors } from './safetensors.js';
import { tokenizerDefinition } from './tokenizer-definition.js';

/** Turns a checkpoint as the transformers library saves it into the files that the reader runs. */
export async function buildModel(checkpoint: string, precision: Precision, target: string): Promise<void> {
  const configFile = join(checkpoint, 'config.json');
  const architecture = architectureOf(await readJson<Config>(configFile), configFile);
  const { files, specials, vocabulary } = await tokenizerDefinition(checkpoint);
  const layout: Layout = { ...specials, maxTokens: architecture.maxTokens };

  const weightsFile = join(checkpoint, 'model.safetensors');
  if (!existsSync(weightsFile))
    throw new AskfactsError('MODEL_UNSUPPORTED', 'the model has no model.safetensors.', { file: checkpoint });
  const weights = openSafetensors(weightsFile);
  try {
    if (!weights.names.includes('qa_outputs.weight')) {
      throw new AskfactsError(
        'MODEL_UNSUPPORTED',
        'it has no span head. Use a model trained for extractive question answering.',
        { file: weightsFile },
      );
    }
    const build = (kind: GraphKind): Uint8Array => buildEncoderGraph(architecture, weights, kind);
    const kind =
      precision === 'fp32'
        ? precision
        : { int8: await measureOutliers(build('hidden-states'), { ...specials, vocabulary }) };
    await writeFile(join(target, GRAPH_FILE), build(kind), { flush: true });
  } finally {
    weights.close();
  }
  for (const [name, content] of Object.entries({ ...files, [LAYOUT_FILE]: JSON.stringify(layout) })) {
    await writeFile(join(target, name), content, { flush: true });
  }
}
