import { join } from 'node:path';
import { collect, findPhrase, groupBy, type SlotExample } from '@askfacts/core';
import { readExamples } from '@askfacts/formats';
import { readJsonLines, readTable, readText } from '@askfacts/io';
import { knowledgenetRows } from '../knowledgenet-rows.js';

/** Each gives answered examples whose relation is a Wikidata id. None reads a split that another benchmark reports on. */
type Source = (data: string) => Promise<SlotExample[]>;

async function records<Row>(data: string, file: string): Promise<Row[]> {
  return (await collect(readJsonLines(join(data, file)))).map(({ value }) => value as Row);
}

const KNOWLEDGE_NET_IDS: Readonly<Record<string, string>> = {
  CEO: 'P169',
  CHILD_OF: 'P8810',
  DATE_OF_DEATH: 'P570',
  EDUCATED_AT: 'P69',
  PLACE_OF_RESIDENCE: 'P551',
  SPOUSE: 'P26',
  SUBSIDIARY_OF: 'P749',
};

const knowledgeNet: Source = async (data) => {
  // The reader alone is checked, and it is not the reader that resolves pronouns.
  const isPronoun = (text: string): boolean => /^(?:s?he|his|her|him|its?|they|their|i|my|me|we|our)$/i.test(text);
  return (await knowledgenetRows(data, 'train')).flatMap(({ property, text, subject, object }) => {
    const relation = KNOWLEDGE_NET_IDS[property];
    if (!relation || !subject || !object || isPronoun(subject.text) || isPronoun(object.text)) return [];
    return { relation, entity: subject.text, sentence: text, answers: [object.text] };
  });
};

const zsre: Source = async (data) => {
  const templates = await collect(readTable(join(data, 'zsre/templates.tsv'), { required: ['pid', 'relation'] }));
  const ids = new Map(templates.map(({ cells }) => [cells.relation, cells.pid]));
  const files = ['train.0.sample.tsv.gz', 'dev.0.more-positives.tsv.gz'];
  const rows = await Promise.all(files.map((file) => collect(readExamples(join(data, 'zsre', file)))));
  return rows.flat().map((row) => ({ ...row, relation: ids.get(row.relation) ?? '' }));
};

const fewRel: Source = async (data) => {
  type Row = { relation: string; text: string; head: { text: string }; tail: { text: string } };
  const rows = await records<Row>(data, 'fewrel/instances.jsonl.gz');
  return rows.map(({ relation, text, head, tail }) => ({
    relation,
    entity: head.text,
    sentence: text,
    answers: [tail.text],
  }));
};

const text2KgBench: Source = async (data) => {
  type Row = Record<'rel' | 'sub_label' | 'obj_label' | 'sent', string>;
  const rows = await records<Row>(data, 'text2kgbench/train.jsonl.gz');
  return rows.map((row) => ({
    relation: row.rel,
    entity: row.sub_label,
    sentence: row.sent,
    answers: [row.obj_label],
  }));
};

const RE_DOCRED_HELD_OUT = 100;

const reDocRed: Source = async (data) => {
  type Row = {
    sents: string[][];
    vertexSet: { name: string; sent_id: number }[][];
    labels: { r: string; h: number; t: number; evidence: number[] }[];
  };
  const documents = JSON.parse(await readText(join(data, 're-docred/dev_revised.json.gz'))) as Row[];
  return documents.slice(RE_DOCRED_HELD_OUT).flatMap(({ sents, vertexSet, labels }) =>
    labels.flatMap(({ r, h, t, evidence }) => {
      const [head, tail] = [h, t].map((entity) => vertexSet[entity]!.find(({ sent_id }) => sent_id === evidence[0]));
      if (evidence.length !== 1 || !head || !tail) return [];
      return { relation: r, entity: head.name, sentence: sents[head.sent_id]!.join(' '), answers: [tail.name] };
    }),
  );
};

const SOURCES = {
  KnowledgeNet: knowledgeNet,
  zsRE: zsre,
  FewRel: fewRel,
  Text2KGBench: text2KgBench,
  'Re-DocRED': reDocRed,
};

/** Whether a reader could get it right: some rows spell an answer otherwise than their sentence does. */
export function isExtractive({ sentence, entity, answers }: SlotExample): boolean {
  return answers.length > 0 && [entity, ...answers].every((phrase) => findPhrase(sentence, phrase).length > 0);
}

/** For each Wikidata id, the examples of the first source that has at least `least`. */
export async function knownExamples(
  data: string,
  least: number,
): Promise<Map<string, { source: string; examples: SlotExample[] }>> {
  const known = new Map<string, { source: string; examples: SlotExample[] }>();
  for (const [source, read] of Object.entries(SOURCES)) {
    const fresh = (await read(data)).filter((example) => !known.has(example.relation) && isExtractive(example));
    for (const [id, rows] of groupBy(fresh, ({ relation }) => relation)) {
      const examples = [...groupBy(rows, ({ entity, sentence }) => `${entity}\t${sentence}`).values()].map((same) => ({
        ...same[0]!,
        answers: [...new Set(same.flatMap(({ answers }) => answers))],
      }));
      if (examples.length >= least) known.set(id, { source, examples });
    }
  }
  return known;
}
