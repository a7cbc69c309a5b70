import type { Precision } from './model-files.js';

export type ModelProgress =
  | { readonly step: 'download'; readonly model: string; readonly received: number; readonly total: number }
  | { readonly step: 'build'; readonly model: string };

export interface ModelOptions {
  /** A hub name, as `owner/name` or `owner/name@revision`, or a folder. Default: deepset/tinyroberta-squad2. */
  readonly model?: string;
  /** Default int8. */
  readonly precision?: Precision;
  /** Default: $ASKFACTS_CACHE, else askfacts in $XDG_CACHE_HOME or ~/.cache. */
  readonly cacheDirectory?: string;
  /** Default: $HF_ENDPOINT, else the Hugging Face hub. */
  readonly hubUrl?: string;
  /** Called only while a model that is not yet cached is fetched and built. */
  readonly onProgress?: (progress: ModelProgress) => void;
  readonly signal?: AbortSignal;
}
