import type { Label } from '../candidates/labels.js';
import * as org from './organization-patterns.js';
import * as per from './person-patterns.js';
import type { FactPath, Slot } from './slot.js';
import { turned } from './wording.js';

// Wikidata's classes.
const HUMAN = ['Q5'];
const ORGANIZATION = ['Q43229', 'Q4830453', 'Q783794', 'Q891723', 'Q6881511', 'Q3918', 'Q7278', 'Q484652'];
const PLACES = {
  CITY: ['Q486972', 'Q515', 'Q3957', 'Q532', 'Q1549591', 'Q5119', 'Q15284'],
  'STATE-OR-PROVINCE': ['Q10864048', 'Q107390', 'Q34876', 'Q35657'],
  COUNTRY: ['Q6256', 'Q3624078', 'Q3024240'],
};

interface Definition {
  readonly fillers: readonly Label[];
  /** 1 for a single-valued slot, else the cut-off. */
  readonly most: number;
  readonly ask: string;
  readonly patterns: readonly string[];
  readonly paths: readonly (string | FactPath)[];
  readonly symmetric?: boolean;
}

/** The city, state and country slots of one relation: where it leads, and whatever that place lies in. */
function places(
  names: [string, string, string],
  property: string,
  shared: Omit<Definition, 'fillers' | 'paths'>,
): Record<string, Definition> {
  const at = (label: keyof typeof PLACES, ...more: string[]): Definition => ({
    ...shared,
    fillers: [label],
    paths: [{ steps: [property, 'P131*'], objectTypes: PLACES[label] }, ...more],
  });
  return { [names[0]]: at('CITY'), [names[1]]: at('STATE-OR-PROVINCE'), [names[2]]: at('COUNTRY', `${property} P17`) };
}

const PERSON_SLOTS: Record<string, Definition> = {
  // No knowledge base has an age: it depends on when the text was written.
  age: { fillers: ['CARDINAL'], most: 1, ask: 'How old is {subject}?', patterns: per.AGE, paths: [] },
  alternate_names: {
    fillers: ['PERSON'],
    most: 3,
    ask: 'By what other name is {subject} known?',
    patterns: per.ALTERNATE_NAMES,
    paths: ['P1477', 'P742', 'P1449'],
  },
  cause_of_death: {
    fillers: ['CAUSE-DEATH'],
    most: 1,
    ask: 'What did {subject} die of?',
    patterns: per.CAUSE_OF_DEATH,
    paths: ['P509'],
  },
  charges: {
    fillers: ['CHARGES'],
    most: 3,
    ask: 'What crime was {subject} accused or convicted of?',
    patterns: per.CHARGES,
    paths: ['P1399', 'P1595'],
  },
  children: {
    fillers: ['PERSON'],
    most: 5,
    ask: 'Who is the son or daughter of {subject}?',
    patterns: turned(per.PARENTS),
    paths: ['P40', '^P22', '^P25'],
  },
  ...places(['cities_of_residence', 'statesorprovinces_of_residence', 'countries_of_residence'], 'P551', {
    most: 3,
    ask: 'Where did {subject} live?',
    patterns: per.RESIDENCE,
  }),
  ...places(['city_of_birth', 'stateorprovince_of_birth', 'country_of_birth'], 'P19', {
    most: 1,
    ask: 'Where was {subject} born?',
    patterns: per.BIRTH_PLACE,
  }),
  ...places(['city_of_death', 'stateorprovince_of_death', 'country_of_death'], 'P20', {
    most: 1,
    ask: 'Where did {subject} die?',
    patterns: per.DEATH_PLACE,
  }),
  date_of_birth: {
    fillers: ['DATE'],
    most: 1,
    ask: 'When was {subject} born?',
    patterns: per.BIRTH_DATE,
    paths: ['P569'],
  },
  date_of_death: {
    fillers: ['DATE'],
    most: 1,
    ask: 'When did {subject} die?',
    patterns: per.DEATH_DATE,
    paths: ['P570'],
  },
  employee_of: {
    fillers: ['ORGANIZATION'],
    most: 5,
    ask: 'Which organization did {subject} work for?',
    patterns: per.EMPLOYER,
    paths: ['P108', '^P169'],
  },
  member_of: {
    fillers: ['ORGANIZATION'],
    most: 4,
    ask: 'Which organization was {subject} a member of?',
    patterns: per.MEMBER,
    paths: ['P463', 'P102', 'P54'],
  },
  origin: {
    fillers: ['NATIONALITY', 'COUNTRY'],
    most: 2,
    ask: 'What is the nationality of {subject}?',
    patterns: per.ORIGIN,
    paths: ['P27', 'P27 P1549', 'P172'],
  },
  other_family: {
    fillers: ['PERSON'],
    most: 3,
    symmetric: true,
    ask: 'Who is a grandparent, grandchild, uncle, aunt or cousin of {subject}?',
    patterns: per.OTHER_FAMILY,
    paths: ['P1038', 'P40 P40', 'P22 P22', 'P25 P25'],
  },
  parents: {
    fillers: ['PERSON'],
    most: 2,
    ask: 'Who is the father or mother of {subject}?',
    patterns: per.PARENTS,
    paths: ['P22', 'P25', '^P40'],
  },
  religion: {
    fillers: ['RELIGION'],
    most: 1,
    ask: 'What is the religion of {subject}?',
    patterns: per.RELIGION,
    paths: ['P140'],
  },
  schools_attended: {
    fillers: ['ORGANIZATION'],
    most: 3,
    ask: 'Where did {subject} study?',
    patterns: per.SCHOOLS,
    paths: ['P69'],
  },
  siblings: {
    fillers: ['PERSON'],
    most: 4,
    symmetric: true,
    ask: 'Who is the brother or sister of {subject}?',
    patterns: per.SIBLINGS,
    paths: ['P3373', 'P7', 'P9'],
  },
  spouse: {
    fillers: ['PERSON'],
    most: 2,
    symmetric: true,
    ask: 'Who was {subject} married to?',
    patterns: per.SPOUSES,
    paths: ['P26'],
  },
  title: {
    fillers: ['JOB-TITLE'],
    most: 6,
    ask: 'What is the job of {subject}?',
    patterns: per.TITLE,
    paths: ['P106', 'P39'],
  },
};

const ORGANIZATION_SLOTS: Record<string, Definition> = {
  alternate_names: {
    fillers: ['ORGANIZATION'],
    most: 4,
    ask: 'By what other name is {subject} known?',
    patterns: org.ALTERNATE_NAMES,
    paths: ['P1813', 'P1448'],
  },
  ...places(['city_of_headquarters', 'stateorprovince_of_headquarters', 'country_of_headquarters'], 'P159', {
    most: 1,
    ask: 'Where is {subject} headquartered?',
    patterns: org.HEADQUARTERS,
  }),
  date_dissolved: {
    fillers: ['DATE'],
    most: 1,
    ask: 'When was {subject} dissolved?',
    patterns: org.DISSOLVED,
    paths: ['P576'],
  },
  date_founded: {
    fillers: ['DATE'],
    most: 1,
    ask: 'When was {subject} founded?',
    patterns: org.FOUNDING_DATE,
    paths: ['P571'],
  },
  founded_by: { fillers: ['PERSON'], most: 3, ask: 'Who founded {subject}?', patterns: org.FOUNDERS, paths: ['P112'] },
  member_of: {
    fillers: ['ORGANIZATION'],
    most: 3,
    ask: 'Which organization is {subject} a member of?',
    patterns: org.MEMBER_OF,
    paths: ['P463', 'P118'],
  },
  members: {
    fillers: ['ORGANIZATION'],
    most: 8,
    ask: 'Which organization is a member of {subject}?',
    patterns: turned(org.MEMBER_OF),
    paths: [{ steps: ['^P463'], objectTypes: ORGANIZATION }],
  },
  number_of_employees_members: {
    fillers: ['CARDINAL'],
    most: 1,
    ask: 'How many employees or members does {subject} have?',
    patterns: org.HEAD_COUNT,
    paths: ['P1128', 'P2124'],
  },
  parents: {
    fillers: ['ORGANIZATION'],
    most: 2,
    ask: 'What is the parent company of {subject}?',
    patterns: org.PARENTS,
    paths: ['P749', '^P355'],
  },
  political_religious_affiliation: {
    fillers: ['POLITICAL', 'RELIGION'],
    most: 2,
    ask: 'What is the political or religious affiliation of {subject}?',
    patterns: org.AFFILIATION,
    paths: ['P140', 'P1142'],
  },
  shareholders: {
    fillers: ['ORGANIZATION', 'PERSON'],
    most: 4,
    ask: 'Who holds shares in {subject}?',
    patterns: org.SHAREHOLDERS,
    paths: ['P127', 'P1951'],
  },
  subsidiaries: {
    fillers: ['ORGANIZATION'],
    most: 6,
    ask: 'Which company is a subsidiary of {subject}?',
    patterns: turned(org.PARENTS),
    paths: ['P355', '^P749'],
  },
  top_members_employees: {
    fillers: ['PERSON'],
    most: 8,
    ask: 'Who is the head of {subject}?',
    patterns: org.LEADERS,
    paths: ['P169', 'P488', 'P1037'],
  },
  website: {
    fillers: ['URL'],
    most: 1,
    ask: 'What is the website of {subject}?',
    patterns: org.WEBSITE,
    paths: ['P856'],
  },
};

function slotsOf(
  subject: 'person' | 'organization',
  subjectTypes: string[],
  definitions: Record<string, Definition>,
): Slot[] {
  return Object.entries(definitions).map(([name, { most, ask, paths, ...rest }]) => ({
    ...rest,
    name: `${subject.slice(0, 3)}:${name}`,
    subject,
    single: most === 1,
    rivalry: subject === 'person' && rest.fillers[0] === 'PERSON' ? 'kin' : undefined,
    cutoff: most,
    questions: [ask],
    paths: paths.map((path) => ({ subjectTypes, ...(typeof path === 'string' ? { steps: path.split(' ') } : path) })),
  }));
}

/** The 42 slots of TAC KBP 2012, with paths through Wikidata. */
export const TAC_SLOTS: readonly Slot[] = [
  ...slotsOf('person', HUMAN, PERSON_SLOTS),
  ...slotsOf('organization', ORGANIZATION, ORGANIZATION_SLOTS),
];
