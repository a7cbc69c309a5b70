import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { AskfactsError } from '@askfacts/core';
import { ensureFolder } from './atomic-folder.js';
import { DEFAULT_MODEL, KNOWN_MODELS } from './known-models.js';
import { MODEL_FORMAT } from './model-files.js';
import type { ModelOptions } from './model-options.js';

const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@([\w.-]+))?$/;

interface Source {
  /** Changes whenever the checkpoint does. */
  readonly key: string;
  checkpoint(): Promise<string>;
}

function folderSource(folder: string): Source {
  const stamps = readdirSync(folder).map((name) => {
    const status = statSync(join(folder, name), { throwIfNoEntry: false });
    return status?.isFile() && [name, status.size, status.mtimeMs];
  });
  const digest = createHash('sha256')
    .update(JSON.stringify([folder, stamps]))
    .digest('hex');
  return { key: `${basename(folder)}@${digest.slice(0, 16)}`, checkpoint: async () => folder };
}

function hubSource(model: string, cache: string, options: ModelOptions): Source {
  const [, name, revision = KNOWN_MODELS.get(model)?.revision ?? 'main'] = HUB_NAME.exec(model) ?? [];
  if (!name)
    throw new AskfactsError(
      'MODEL_UNAVAILABLE',
      `"${model}" is neither a folder nor a hub name such as ${DEFAULT_MODEL}.`,
    );
  const key = `${name.replace('/', '--')}@${revision}`;
  return {
    key,
    checkpoint: () =>
      ensureFolder(join(cache, 'checkpoints', key), async (partial) => {
        const { downloadCheckpoint } = await import('./download-checkpoint.js');
        await downloadCheckpoint({ name, revision }, partial, options);
      }),
  };
}

function defaultCache(): string {
  return process.env.ASKFACTS_CACHE || join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'askfacts');
}

/** The folder of the model's runnable files. Only the first call needs the network, or loads the code that builds them. */
export async function prepareModel(options: ModelOptions = {}): Promise<string> {
  const { model = DEFAULT_MODEL, precision = 'int8', cacheDirectory = defaultCache() } = options;
  const isFolder = statSync(model, { throwIfNoEntry: false })?.isDirectory();
  const source = isFolder ? folderSource(resolve(model)) : hubSource(model, cacheDirectory, options);
  return ensureFolder(
    join(cacheDirectory, 'models', `${source.key}-${precision}-v${MODEL_FORMAT}`),
    async (partial) => {
      const checkpoint = await source.checkpoint();
      options.onProgress?.({ step: 'build', model });
      const { buildModel } = await import('./build-model.js');
      await buildModel(checkpoint, precision, partial);
    },
  );
}
