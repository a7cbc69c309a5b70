declare module 'wink-lemmatizer' {
  /** Each gives the base form, or the word itself if it is no inflection of a known one. */
  const lemmatize: Record<'noun' | 'verb', (word: string) => string>;
  export default lemmatize;
}
