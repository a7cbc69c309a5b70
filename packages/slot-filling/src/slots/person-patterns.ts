import { A, BE, OWN, patterns, turned, WHO, WITHIN } from './wording.js';

const CHILD = 'son|daughter|child';
const CHILDREN = `${CHILD}|sons|daughters|children`;
const PARENT = 'father|mother';
const SPOUSE = 'wife|husband|spouse|widow|widower';
const SIBLING = 'brother|sister|sibling|twin|half-brother|half-sister';
const RELATIVE =
  'uncle|aunt|cousin|nephew|niece|grandfather|grandmother|grandson|granddaughter|grandchild|stepfather|stepmother|stepson|stepdaughter|' +
  'father-in-law|mother-in-law|son-in-law|daughter-in-law|brother-in-law|sister-in-law|great-grandfather|great-grandson';
const RANK =
  '[only|first|second|third|fourth|elder|eldest|older|oldest|younger|youngest|late|former|maternal|paternal]';
/** Anything but a name: in "a friend of the poet Li Wen", the title is another's. */
const TITLE_END = ',|.|;|(|and|who|of|in|at|for|from|with|on|to|known|best|based|born';
const NOTE = '[* ;|,] [;]';

/** "Ada's son Li", "Li, the son of Ada": the object is the subject's `kin`. */
const hasKin = (kin: string): string[] => patterns`
  {subject} ${OWN} ${RANK} ${kin} [,] [${BE}] {object}
  {object} [( * )] [,] [who] [${BE}] ${A} ${RANK} ${kin} of {subject}
  {object} ,|${BE} {subject} ${OWN} ${RANK} ${kin}`;

export const AGE = patterns`
  {subject} , [aged|age] {object} ,
  {subject} ( aged|age {object} )
  {subject} ${BE}|turned {object} years old
  {subject} [,] ${A} {object} -year-old
  {object} -year-old [*] {subject}
  {subject} died [*] [*] at [the] age [of] {object}
  {subject} died [*] [*] [,] aged {object}`;

export const ALTERNATE_NAMES = patterns`
  {subject} ${WHO} [better|best|commonly|popularly] known [professionally|simply] as ["] {object}
  {subject} [,|(] aka|a.k.a.|alias|nicknamed|née|nee ["] {object}
  {subject} ( born {object} ;|,|)
  {subject} changed his|her|their name to {object}`;

export const CAUSE_OF_DEATH = patterns`
  {subject} ${WHO} died [*] [*] of|from|after|following [a|an] [complications of|from] {object}
  {subject} ${WHO} succumbed to [a|an] {object}
  {subject} ${WHO} killed in|by [a|an] {object}
  {subject} ${OWN} death [*] from|of [a|an] {object}
  {subject} committed {object}`;

export const CHARGES = patterns`
  {subject} ${WHO} [* and] charged with [* and|of] {object}
  {subject} ${WHO} [* and] convicted|accused [*] of [* and|of] {object}
  {subject} ${WHO} pleaded|pled|found guilty to|of [* and|of] {object}
  {subject} ${WHO} arrested|indicted|tried|jailed|sentenced|wanted [*] for|on [charges of] {object}
  {object} charge|charges against {subject}`;

export const PARENTS = [
  ...hasKin(PARENT),
  ...turned(hasKin(CHILD)),
  ...patterns`
    {subject} ${WHO} born [*] [*] to {object}
    {subject} ${WHO} born [*] [*] to * and [his wife] {object}
    {subject} [,] [${BE}] [born * ,] ${A} ${RANK} ${CHILD} of [* and] [his wife] [,] {object}
    {subject} ${OWN} parents [,] [were|are] [* and] {object}
    {object} ${OWN} [two|three|four] ${CHILDREN} [,|:] [* ,] [* and] {subject}
    {object} had|has|have a|one|two|three|four|five ${CHILDREN} ,|:|- [* ,] [* and] {subject}`,
];

export const SPOUSES = [
  ...hasKin(SPOUSE),
  ...patterns`
    {subject} ${WHO} married|wed|remarried|divorced [to] [actress|actor|singer] {object}
    {subject} married * [,] in|on * [,] to {object}
    {subject} married [*] wife|husband [,] {object}
    {subject} ${OWN} [first|second] marriage to {object}
    {subject} and|with his|her ${RANK} ${SPOUSE} [,] {object}
    {subject} and {object} [were|got] married|divorced`,
];

export const SIBLINGS = [
  ...hasKin(SIBLING),
  ...patterns`
    {subject} ${OWN} brothers|sisters|siblings [,] [were|are] [* and] {object}
    brothers|sisters|siblings {subject} and {object}`,
];

export const OTHER_FAMILY = hasKin(RELATIVE);

export const BIRTH_DATE = patterns`
  {subject} ${WHO} ${NOTE} born|b. [on|in] [c.|about] {object}
  {subject} ${WHO} born * [, *] [, *] [,] on|in {object}
  {subject} ( ${NOTE} [c.] {object} [in|, *] [, *] - *
  born [* ,] [*] on|in {object} [in *] [, *] , {subject}
  {subject} ${OWN} birth on|in {object}`;

export const DEATH_DATE = patterns`
  {subject} ${WHO} ${NOTE} died|d.|killed|executed|assassinated [on|in] {object}
  {subject} ${WHO} died * [, *] [*] [,] on|in {object}
  {subject} passed away [*] [*] on|in {object}
  {subject} ( ${NOTE} * [*] [, *] - {object} [in|, *] [, *] )
  {subject} ( born * [*] [*] ,|;|- died {object}
  {subject} ${OWN} death [*] on|in {object}
  {object} , {subject} died`;

export const BIRTH_PLACE = patterns`
  {subject} ${WHO} ${NOTE} born [*] [*] [,] in|at|near ${WITHIN} {object}
  {subject} ( ${NOTE} born * , ${WITHIN} {object} )
  born [*] in|at ${WITHIN} {object} [, *] [in|on *] , {subject}
  {subject} ,|${BE} a native of ${WITHIN} {object}
  {object} -born [*] {subject}`;

export const DEATH_PLACE = patterns`
  {subject} ${WHO} died|killed|executed|assassinated [*] [*] [,] in|at|near ${WITHIN} {object}
  {subject} passed away [*] [*] in|at ${WITHIN} {object}
  {subject} ${OWN} death [*] in|at ${WITHIN} {object}`;

export const RESIDENCE = patterns`
  {subject} ${WHO} [still] lives|lived|live|living|resides|resided|reside|settled|raised [*] in|at|near ${WITHIN} {object}
  {subject} ${WHO} grew up in|near ${WITHIN} {object}
  {subject} ${WHO} moved|emigrated|immigrated|relocated|retired [*] to ${WITHIN} {object}
  {subject} ${WHO} born [*] and raised in ${WITHIN} {object}
  {subject} and * live|lived|reside|settled in ${WITHIN} {object}
  {subject} ,|${BE} a [*] resident of ${WITHIN} {object}
  {subject} ${OWN} home in ${WITHIN} {object}
  {object} resident {subject}`;

export const ORIGIN = patterns`
  {subject} [( * )] ,|${BE} a|an [former|retired] {object}
  {subject} ( * [*] [*] [*] ) ${BE} a|an [former|retired] {object}
  {subject} ${WHO} became a|an [naturalized|naturalised] {object} citizen
  {subject} ,|${BE} a citizen of [the] {object}
  {subject} ${BE} of {object} descent|origin|ancestry`;

export const RELIGION = patterns`
  {subject} ,|${BE}|became [a|an] [devout|practising|practicing|lifelong] {object} ,|.|and
  {subject} ${WHO} converted to {object}
  {subject} ${WHO} raised|baptised|baptized [as] [a|an] {object}
  {subject} ${OWN} {object} faith`;

export const SCHOOLS = patterns`
  {subject} ${WHO} attended|attends [* and] [the] {object}
  {subject} ${WHO} graduated [*] [*] from [the] {object}
  {subject} ${WHO} studied|educated|enrolled|matriculated|trained [*] at [* and] [the] {object}
  {subject} ${WHO} received|earned|obtained|holds|completed [*] degree|doctorate|PhD|Ph.D.|MBA|B.A.|M.A.|B.S.|M.S.|BA|MA|J.D.|M.D. [*] from|at [the] {object}
  {subject} ,|${BE} a|an [*] graduate|alumnus|alumna|student of|at [the] {object}
  graduating|graduate from|of [the] {object} [in *] , {subject}`;

export const EMPLOYER = patterns`
  {subject} ${WHO} works|worked|working|employed|taught|teaches [*] for|at|by [the] {object}
  {subject} ${WHO} joined|rejoined|heads|headed|leads [the] {object}
  {subject} ${WHO} [served|serves as] [became|appointed|named] ${A} [*] president|director|chairman|professor|manager|editor|officer|CEO|head|partner|fellow|spokesman|spokeswoman|secretary|coach [of *] of|at|for [the] {object}
  {object} ${OWN} president|director|chairman|professor|manager|editor|CEO|employee|spokesman|spokeswoman|coach {subject}`;

export const MEMBER = patterns`
  {subject} ${WHO} [became|elected] ${A} [*] member of [the] {object}
  {subject} ${WHO} plays|played|signed for|with [the] {object}
  {subject} ${WHO} belongs|belonged to [the] {object}
  {object} member {subject}`;

export const TITLE = patterns`
  {subject} [( * )] ,|${BE} ${A} [*] {object} ${TITLE_END}
  {subject} ( * [*] [*] [*] ) ${BE} ${A} [*] [* ,|and] {object} ${TITLE_END}
  {subject} ${WHO} served|serves|worked|works as ${A} {object}
  {subject} ${WHO} became|appointed|elected|named [as] ${A} {object}
  {object} {subject}`;
