import { A, BE, OWN, patterns, WHO, WITHIN } from './wording.js';

const FOUNDED = 'founded|co-founded|cofounded|established|formed|started|incorporated|launched';
const FOUNDER = 'founder|co-founder|cofounder|founders|co-founders';
const LEADER = 'CEO|president|chairman|chairwoman|chair|director|head|leader|chancellor|CFO|CTO|COO';
/** "is a Norwegian lamp maker", before what else is said of it. */
const DESCRIBED = `${BE} a|an * [*] [,] [that|which] [${BE}]`;

export const ALTERNATE_NAMES = patterns`
  {subject} ${WHO} [better|commonly] known|called|abbreviated|renamed [simply] [as|to] [the] ["] {object}
  {subject} ( [formerly] ["] {object} ["] )
  {subject} , formerly [the] {object}
  {subject} changed its name to [the] {object}`;

export const HEADQUARTERS = patterns`
  {subject} ${WHO} headquartered|based|located in|at ${WITHIN} {object}
  {subject} [( * )] ${DESCRIBED} headquartered|based|located in|at ${WITHIN} {object}
  {subject} [*] [*] headquarters [${BE}] [located] in|at|to ${WITHIN} {object}
  headquartered|based in ${WITHIN} {object} [, *] , [the] {subject}
  {object} -based [*] {subject}
  {subject} ,|${BE} a|an {object} -based`;

export const DISSOLVED = patterns`
  {subject} ${WHO} [finally|formally|officially] dissolved|disbanded|closed|abolished|liquidated|folded [down] on|in {object}
  {subject} ceased operations|trading|publication on|in {object}
  {subject} ceased to exist on|in {object}
  {subject} ${OWN} dissolution|closure on|in {object}`;

export const FOUNDING_DATE = patterns`
  {subject} ${WHO} ${FOUNDED} [by|in|as *] [, *] [,] on|in {object}
  {subject} [( * )] ${DESCRIBED} ${FOUNDED} [by|in *] on|in {object}
  ${FOUNDED} on|in {object} [*] [*] , [the] {subject}
  ${FOUNDED} [the] {subject} [,] on|in {object}
  {object} [,] * ${FOUNDED} [the] {subject}
  {subject} ${OWN} founding|foundation|inception on|in {object}`;

export const FOUNDERS = patterns`
  {subject} ${WHO} ${FOUNDED} [*] [*] by [* ,] [* and] {object}
  {subject} [( * )] ${DESCRIBED} ${FOUNDED} [*] by [* and] {object}
  {object} [and *] ${WHO} ${FOUNDED} [the] {subject}
  {object} [( * )] ,|${BE} ${A} [one of the] [* and] ${FOUNDER} [and *] of [the] {subject}
  {subject} ${OWN} ${FOUNDER} [and *] [,] {object}`;

export const MEMBER_OF = patterns`
  {subject} ${WHO} [became] a [*] member of [the] {object}
  {subject} ${WHO} joined [the] {object}
  {subject} ${WHO} affiliated to|with [the] {object}
  {subject} ${WHO} competes|plays in [the] {object}
  {object} ${OWN} members include|included [* ,] [* and] [the] {subject}`;

export const HEAD_COUNT = patterns`
  {subject} ${WHO} employs|employed [*] {object}
  {subject} has|had|with [*] {object} employees|members|staff|workers
  {subject} ${OWN} {object} employees|members|staff|workers
  {subject} has|had a staff|workforce|membership of [*] {object}`;

export const PARENTS = patterns`
  {subject} ${WHO} [became] ${A} [*] subsidiary|division|unit|arm|branch|imprint of [the] {object}
  {subject} ${WHO} [wholly] owned|acquired|bought|purchased [in *] by [the] {object}
  {subject} ${WHO} sold [in *] to [the] {object}
  {subject} ${OWN} parent [company] [,] [${BE}] [the] {object}
  {object} ,|${BE} the parent [company] of [the] {subject}
  {object} ${WHO} acquired|bought|purchased|owns [the] {subject}
  {object} ${OWN} subsidiary|division|unit [,] {subject}`;

export const AFFILIATION = patterns`
  {subject} [( * )] ,|${BE} a|an [*] {object} [*] party|organization|organisation|group|school|college|university|charity|newspaper|church
  {subject} ${WHO} affiliated to|with [the] {object}
  {object} group|party|organization|organisation|charity [,] {subject}`;

export const SHAREHOLDERS = patterns`
  {object} ${WHO} owns|holds|bought|acquired|took [*] stake|shares|interest in|of [the] {subject}
  {object} ${WHO} owns|holds|bought|acquired * %|percent of [the] {subject}
  {object} ${WHO} invested [*] in [the] {subject}
  {object} ,|${BE} ${A} [*] shareholder|investor in|of [the] {subject}
  {subject} ${OWN} [*] shareholder|shareholders [,] [${BE}|include] {object}`;

export const LEADERS = patterns`
  {object} ${WHO} [served|serves as] [became|appointed|named|elected] ${A} [* and] [vice|managing|executive|former|current] ${LEADER} [and *] of [the] {subject}
  {object} ${WHO} [became|appointed|named] ${A} [* and] chief executive [officer] [and *] of [the] {subject}
  {subject} ${OWN} [current|former|first] ${LEADER} [and *] [,] [${BE}] {object}
  {subject} ${OWN} chief executive [officer] [,] {object}
  {subject} ${WHO} led|headed|chaired|run by {object}
  ${LEADER} of [the] {subject} ,|${BE} {object}`;

export const WEBSITE = patterns`
  {subject} ( {object} )
  {subject} [*] website|homepage|site [,|:|(] [is] [at] {object}
  {subject} [*] online at {object}`;
