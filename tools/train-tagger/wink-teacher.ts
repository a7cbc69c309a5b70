import { splitSentences, tokenize } from '@askfacts/text';
import { PARTS_OF_SPEECH } from '@askfacts/text/model';
import model from 'wink-eng-lite-web-model';
import winkNlp from 'wink-nlp';

export interface TaggedSentence {
  readonly tokens: readonly string[];
  /** Indices into `PARTS_OF_SPEECH`. */
  readonly tags: readonly number[];
}

/** Our sentences and tokens with wink-nlp's parts of speech. Sentences that wink cuts up otherwise are left out. */
export function* tagWithWink(texts: Iterable<string>): Generator<TaggedSentence> {
  const nlp = winkNlp(model, ['pos']);
  for (const text of texts) {
    for (const sentence of splitSentences(text)) {
      const tokens = tokenize(sentence.text).map((token) => token.text);
      const theirs = nlp.readDoc(sentence.text).tokens();
      if (theirs.out().join(' ') !== tokens.join(' ')) continue;
      const tags = theirs.out(nlp.its.pos).map((tag) => PARTS_OF_SPEECH.indexOf(tag));
      if (!tags.includes(-1)) yield { tokens, tags };
    }
  }
}
