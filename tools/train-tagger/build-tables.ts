import { seededRandom } from '@askfacts/core';
import * as model from '@askfacts/text/model';
import { readBrownClusters } from './brown-clusters.js';
import { readFewNerd } from './corpora.js';
import { readArticles } from './data-files.js';
import { buildGazetteer } from './gazetteer.js';
import { trainPartsOfSpeech } from './train-parts-of-speech.js';
import { tagWithWink } from './wink-teacher.js';
import { buildUsage } from './word-usage.js';
import { buildGenders, buildVectorClasses, readVectors } from './word-vectors.js';

/** Every fifth article is tagged by wink-nlp: some two million words. */
const TAGGED_SHARE = 5;

/** All of the model that comes before names: the word tables and the part-of-speech tagger. */
export function buildTables(data: string, vectorsFile: string): Pick<model.Model, 'tables' | 'partsOfSpeech'> {
  const random = seededRandom(1);
  const articles = readArticles(data);
  const tagged = [...tagWithWink(articles.filter((_, index) => index % TAGGED_SHARE === 0).map(({ text }) => text))];
  const usage = buildUsage(articles, tagged);
  const vectors = readVectors(vectorsFile);
  const tables = {
    usage,
    names: buildGazetteer(data, articles, usage),
    vectors: buildVectorClasses(vectors, readFewNerd(data), random),
    genders: buildGenders(vectors, articles, random),
    ...readBrownClusters(undefined),
  };
  return { tables, partsOfSpeech: trainPartsOfSpeech(tagged, new model.Lexicon(tables), random) };
}
