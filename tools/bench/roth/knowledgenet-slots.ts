import { join } from 'node:path';
import { type KnowledgeBase, toKnowledgeBase, type Triple } from '@askfacts/core';
import { readExamples, readSchema } from '@askfacts/formats';
import { readJsonLines } from '@askfacts/io';
import { type Slot, slotsOfSchema, TAC_SLOTS } from '@askfacts/slot-filling';
import { fewRelFacts } from '../dataset/inputs.js';
import { judgeFile } from '../run-program.js';

interface Wording extends Partial<Pick<Slot, 'fillers' | 'patterns'>> {
  /** The TAC slots whose patterns serve. */
  readonly like?: readonly string[];
  /** Wikidata properties, by name. */
  readonly facts?: readonly string[];
}

const WORDINGS: Record<string, Wording> = {
  date_of_birth: { like: ['per:date_of_birth'], facts: ['date of birth'] },
  date_of_death: { like: ['per:date_of_death'] },
  place_of_birth: { like: ['per:city_of_birth'], facts: ['place of birth'] },
  place_of_residence: { like: ['per:cities_of_residence'], facts: ['residence'] },
  nationality: { like: ['per:origin'], fillers: ['NATIONALITY', 'COUNTRY'], facts: ['country of citizenship'] },
  educated_at: { like: ['per:schools_attended'] },
  employee_or_member_of: {
    like: ['per:employee_of', 'per:member_of'],
    facts: ['member of', 'member of sports team', 'military branch', '^chairperson'],
  },
  political_affiliation: {
    like: ['per:member_of'],
    fillers: ['POLITICAL'],
    facts: ['member of political party'],
    patterns: [
      '{subject} [( * )] ,|is|was a|an|the [*] {object} politician|member|candidate|MP|senator|representative|leader',
      '{subject} [*] [*] elected|ran|stood|served [*] [*] as|for a|an|the {object}',
      '{subject} [*] joined|led|represented|representing|left the {object}',
      '{subject} [*] [*] politician|member|leader of|from|for the {object}',
      '{object} [*] politician|candidate|MP|senator|leader|governor {subject}',
      'a|an [member of the] {object} , {subject}',
    ],
  },
  child_of: { like: ['per:parents'], facts: ['father', 'mother', '^child'] },
  spouse: { like: ['per:spouse'], facts: ['spouse'] },
  date_founded: { like: ['org:date_founded'], facts: ['inception'] },
  founded_by: { like: ['org:founded_by'], facts: ['founder'] },
  headquarters: { like: ['org:city_of_headquarters'], facts: ['headquarters location'] },
  subsidiary_of: { like: ['org:parents'], facts: ['^subsidiary', 'owned by'] },
  ceo: {
    patterns: ['CEO', 'chief executive [officer]'].flatMap((title) => [
      `{object} [*] [*] ${title} [and *] of|at [the] {subject}`,
      `{subject} ['s] [* and] [former|current] ${title} [and *] [,|is|was] {object}`,
      `${title} [and *] of [the] {subject} ,|is|was {object}`,
    ]),
  },
};

/** The relations of the judge's schema, with patterns and ways to find their facts. */
export async function knowledgeNetSlots(): Promise<Slot[]> {
  return slotsOfSchema(await readSchema(judgeFile('knowledgenet.schema.yaml'))).map((slot) => {
    const { like = [], facts = [], patterns = [], fillers = slot.fillers } = WORDINGS[slot.name]!;
    const borrowed = TAC_SLOTS.filter(({ name }) => like.includes(name)).flatMap((tac) => tac.patterns);
    return { ...slot, fillers, patterns: [...borrowed, ...patterns], paths: facts.map((name) => ({ steps: [name] })) };
  });
}

/** The facts in FewRel, Text2KGBench and zsRE's training rows. */
export async function seedFacts(data: string): Promise<KnowledgeBase> {
  const triples: Triple[] = await fewRelFacts(data);
  for await (const { value } of readJsonLines(join(data, 'text2kgbench/train.jsonl.gz'))) {
    const { sub_label, rel_label, obj_label } = value as Record<'sub_label' | 'rel_label' | 'obj_label', string>;
    triples.push({ subject: sub_label, relation: rel_label.toLowerCase(), object: obj_label });
  }
  for (const part of ['sample', 'more-positives']) {
    for await (const { entity, relation, answers } of readExamples(join(data, `zsre/train.0.${part}.tsv.gz`))) {
      triples.push(...answers.map((object) => ({ subject: entity, relation, object })));
    }
  }
  return toKnowledgeBase(triples);
}
