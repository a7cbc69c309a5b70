import type { EntityType } from '@askfacts/core';
import type { Gender } from '../model/lexicon.js';
import { words } from '../word-lists.js';

export const MALE_NOUNS = words(`
  man boy father son brother husband uncle nephew grandfather grandson stepfather king prince duke earl baron lord sir
  mr. mr emperor pope businessman statesman monk gentleman`);
export const FEMALE_NOUNS = words(`
  woman girl mother daughter sister wife aunt niece grandmother granddaughter stepmother widow queen princess duchess
  countess baroness lady dame mrs. mrs ms. ms miss madame empress actress businesswoman chairwoman spokeswoman nun`);

export function genderOfNoun(noun: string): Gender {
  return MALE_NOUNS.has(noun) ? 'male' : FEMALE_NOUNS.has(noun) ? 'female' : undefined;
}

export const OFFICERS = words('ceo cto cfo coo cio cmo vp svp evp');

/** Titles that stand before a name and are no part of it. */
export const HONORIFICS = words(`
  mr. mr mrs. mrs ms. ms mx. miss dr. dr prof. prof professor sir dame madame rev. reverend fr. hon. president senator
  sen. rep. gov. governor mayor judge gen. col. colonel capt. lt. lieutenant sgt. sergeant admiral chancellor
  ${[...OFFICERS].join(' ')}`);

export const LEGAL_FORMS = words(`
  inc inc. incorporated corp corp. corporation co co. ltd ltd. limited llc l.l.c. pllc lp l.p. llp plc gmbh ag sa s.a. nv n.v. bv
  b.v. ab oy asa pty pvt pvt. s.p.a.`);

/** Last words of trading names, which encyclopaedia text, full of works and places, teaches too weakly. */
export const TRADE_WORDS = words(`
  aerospace agency airlines airways analytics apparel associates automation automotive aviation bakery bancorp bank
  beverages biosciences biotech brands breweries brewery brewing builders capital cargo cement chemical chemicals
  communications components construction consultants consulting dairy data designs devices diagnostics digital dynamics
  electric electronics energy engineering enterprises entertainment equipment finance financial fisheries foods freight
  furniture gas glass global group health healthcare holding holdings hotels industries instruments insurance
  interactive international investments laboratories labs logistics machinery machines management manufacturing marine
  marketing materials media medical metals minerals mining mobility motor motors networks oil optics packaging paper
  partners payments petroleum pharma pharmaceuticals plastics power press products properties publishing rail realty
  resources retail robotics securities semiconductor semiconductors services shipping software solar solutions steel
  stores studios supplies supply systems tech technologies technology telecom textiles therapeutics timber tools trading
  transit transport travel trust utilities ventures wireless works`);

/** Words for any business: each can stand for a name that was never called by it. */
export const BUSINESS_NOUNS = words(`
  company firm business corporation startup enterprise organization organisation group conglomerate manufacturer maker
  retailer carrier provider supplier producer giant brand`);
export const SETTLEMENT_NOUNS = words('city town village municipality community settlement');

/** Things of these kinds are called by terms, even where a sentence's start gives them a capital. */
export const SUBSTANCE_NOUNS = words(
  'drug medication medicine antibiotic vaccine compound enzyme protein gene disease virus species genus',
);

const NOUNS_BY_TYPE = {
  organization: words(`${[...BUSINESS_NOUNS].join(' ')}
    subsidiary bank airline insurer lender automaker consultancy distributor wholesaler chain label studio agency charity
    nonprofit foundation association society federation union party club team band duo trio quartet orchestra ensemble
    choir university college school academy institute institution council committee commission board authority ministry
    department league regiment battalion brigade squadron newspaper broadcaster cooperative fund vendor`),
  place: words(`${[...SETTLEMENT_NOUNS].join(' ')}
    hamlet commune township suburb neighborhood neighbourhood borough parish district county province region state
    country nation capital island archipelago peninsula river tributary stream creek lake reservoir bay mountain peak
    hill volcano glacier valley park forest road highway street bridge airport port stadium building castle church
    temple museum hotel hospital locality kingdom`),
  other: words(`${[...SUBSTANCE_NOUNS].join(' ')}
    film movie documentary album song single ep soundtrack book novel novella poem play opera musical symphony painting
    series sitcom show episode game magazine journal award prize festival tournament championship competition battle
    war treaty ship destroyer submarine aircraft car software app application program programme tool library framework
    platform database language product device memoir anthology compilation asteroid planet`),
  person: words(`${[...MALE_NOUNS, ...FEMALE_NOUNS].join(' ')}
    actor singer songwriter musician composer pianist guitarist rapper artist painter sculptor photographer architect
    designer writer author novelist poet playwright journalist editor filmmaker director politician diplomat lawyer
    attorney judge senator governor mayor president minister officer soldier priest bishop scientist physicist chemist
    biologist mathematician economist historian philosopher professor teacher researcher scholar student engineer
    inventor physician doctor surgeon nurse analyst entrepreneur executive founder chairman manager coach player
    footballer cricketer cyclist athlete boxer swimmer wrestler activist spokesman friend colleague cousin child`),
};

const TYPE_BY_NOUN = new Map(
  Object.entries(NOUNS_BY_TYPE).flatMap(([type, nouns]) => [...nouns].map((noun) => [noun, type as EntityType])),
);

/** The type of the names that a common noun describes: "firm" gives organization. */
export function typeOfNoun(noun: string): EntityType | undefined {
  return TYPE_BY_NOUN.get(noun);
}

export const STATE_CODES = words(`
  AL AK AZ AR CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH NJ NM NV NY OH OK OR PA
  RI SC SD TN TX UT VA VT WA WI WV WY AB BC ON QC NSW VIC QLD`);

/** A number or letter after one of these names a kind, and counts nothing: "type 2 diabetes", "vitamin D". */
export const CLASSIFYING_NOUNS = words('type stage phase grade class tier level category vitamin hepatitis omega');
