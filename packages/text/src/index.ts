export type { Mention, Sentence, Token, TypeOdds } from './mention.js';
export { normalizeDate } from './normalize-date.js';
export { normalizeNumber } from './normalize-number.js';
export { splitSentences } from './split-sentences.js';
export { tokenize } from './tokenize.js';
