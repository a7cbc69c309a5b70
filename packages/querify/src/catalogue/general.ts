import { entries } from './entry.js';

export const SCIENCE = entries('science', undefined, [
  [
    'discovered_by',
    'P61',
    'Who discovered or invented {subject}?',
    { aliases: ['discoverer or inventor', 'inventor'] },
  ],
  ['date_discovered', 'P575', 'When was {subject} discovered?', { object: 'date', single: true }],
  ['parent_taxon', 'P171', 'Which genus or family does {subject} belong to?'],
  ['chromosome', 'P1057', 'On which chromosome is {subject}?'],
  ['constellation', 'P59', 'In which constellation is {subject}?', { single: true }],
  ['launch_date', 'P619', 'When was {subject} launched?', { object: 'date' }],
  ['treats', 'P2175', 'Which condition is {subject} used to treat?', { aliases: ['medical condition treated'] }],
  ['side_effect', 'P1909', 'Which side effect can {subject} cause?'],
  ['symptoms', 'P780', 'What are the symptoms of {subject}?'],
]);

export const GENERAL = entries('general', undefined, [
  ['owned_by', 'P127', 'Who owns {subject}?', { aliases: ['owner'] }],
  ['operator', 'P137', 'Who operates {subject}?', { aliases: ['operated by'] }],
  ['member_of', 'P463', 'Which group or organization is {subject} a member of?', { object: 'organization' }],
  ['part_of', 'P361', 'What is {subject} part of?'],
  ['named_after', 'P138', 'Who or what is {subject} named after?'],
  ['replaced_by', 'P1366', 'What replaced {subject}?'],
  ['award_received', 'P166', 'Which award did {subject} win?', { aliases: ['award'] }],
  ['nominated_for', 'P1411', 'Which award was {subject} nominated for?'],
  ['conferred_by', 'P1027', 'Who awards {subject}?'],
  ['winner', 'P1346', 'Who is the winner of {subject}?', { aliases: ['won by'] }],
  ['participated_in', 'P1344', 'In which event did {subject} compete or take part?', { aliases: ['participant of'] }],
  ['conflict', 'P607', 'In which war did {subject} fight?'],
  ['sport', 'P641', 'Which sport does {subject} play?'],
  ['league', 'P118', 'In which league does {subject} play?'],
  ['start_date', 'P580', 'When did {subject} begin?', { object: 'date', aliases: ['start time'] }],
  ['end_date', 'P582', 'When did {subject} end?', { object: 'date', aliases: ['end time'] }],
]);
