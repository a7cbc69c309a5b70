import { AskfactsError } from '@askfacts/core';

/** Where a family of checkpoints keeps each part of an encoder layer. */
interface LayerNames {
  readonly layers: string;
  readonly query: string;
  readonly key: string;
  readonly value: string;
  readonly attentionOutput: string;
  readonly attentionNorm: string;
  readonly expand: string;
  readonly contract: string;
  readonly outputNorm: string;
}

export interface Architecture {
  readonly names: LayerNames;
  readonly layers: number;
  readonly heads: number;
  readonly epsilon: number;
  /** RoBERTa numbers positions from just after its padding id. */
  readonly firstPosition: number;
  readonly maxTokens: number;
}

const BERT_NAMES: LayerNames = {
  layers: 'encoder.layer',
  query: 'attention.self.query',
  key: 'attention.self.key',
  value: 'attention.self.value',
  attentionOutput: 'attention.output.dense',
  attentionNorm: 'attention.output.LayerNorm',
  expand: 'intermediate.dense',
  contract: 'output.dense',
  outputNorm: 'output.LayerNorm',
};

const DISTILBERT_NAMES: LayerNames = {
  layers: 'transformer.layer',
  query: 'attention.q_lin',
  key: 'attention.k_lin',
  value: 'attention.v_lin',
  attentionOutput: 'attention.out_lin',
  attentionNorm: 'sa_layer_norm',
  expand: 'ffn.lin1',
  contract: 'ffn.lin2',
  outputNorm: 'output_layer_norm',
};

const ROBERTA_TYPES = ['roberta', 'xlm-roberta', 'camembert'];
const MODEL_TYPES = ['bert', 'distilbert', ...ROBERTA_TYPES];

/** The keys of a checkpoint's config.json that matter here. DistilBERT has its own names for three of them. */
export interface Config {
  readonly model_type?: string;
  readonly hidden_act?: string;
  readonly activation?: string;
  readonly num_hidden_layers?: number;
  readonly n_layers?: number;
  readonly num_attention_heads?: number;
  readonly n_heads?: number;
  readonly layer_norm_eps?: number;
  readonly max_position_embeddings?: number;
  readonly position_embedding_type?: string;
  readonly pad_token_id?: number;
}

export function architectureOf(config: Config, file: string): Architecture {
  const expectOneOf = (what: string, value: string | undefined, allowed: string[]): void => {
    if (value !== undefined && allowed.includes(value)) return;
    throw new AskfactsError(
      'MODEL_UNSUPPORTED',
      `the ${what} is "${value}". The reader supports ${allowed.join(', ')}.`,
      { file },
    );
  };
  expectOneOf('model type', config.model_type, MODEL_TYPES);
  expectOneOf('activation', config.hidden_act ?? config.activation ?? 'gelu', ['gelu']);
  expectOneOf('position embedding', config.position_embedding_type ?? 'absolute', ['absolute']);
  const firstPosition = ROBERTA_TYPES.includes(config.model_type!) ? (config.pad_token_id ?? 1) + 1 : 0;
  // What a config leaves out has the value that the transformers library assumes.
  return {
    names: config.model_type === 'distilbert' ? DISTILBERT_NAMES : BERT_NAMES,
    layers: config.num_hidden_layers ?? config.n_layers ?? 12,
    heads: config.num_attention_heads ?? config.n_heads ?? 12,
    epsilon: config.layer_norm_eps ?? 1e-12,
    firstPosition,
    maxTokens: (config.max_position_embeddings ?? 512) - firstPosition,
  };
}
