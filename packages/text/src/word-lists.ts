export function words(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** Abbreviations that lead into the next word, and so end no sentence. */
export const LEADING_ABBREVIATIONS = words(`
  Mr Mrs Ms Mx Messrs Mme Mlle Dr Drs Prof Rev Revd Fr Hon Rt Pres Gov Sen Rep Amb Gen Col Maj Capt Cpt Lt Lieut Sgt
  Cpl Pvt Adm Cmdr Cdr Brig Supt Insp Det Msgr St Ste Sts Mt Ft vs v cf viz e.g i.e approx ca c b d fl née incl feat`);

/** Abbreviations that may also be a sentence's last word. */
export const TRAILING_ABBREVIATIONS = words(`
  Inc Corp Co Cos Ltd Pty Pvt Pte Bhd Bros Jr Sr Esq Dept Univ Assn Intl Mfg Ave Blvd Rd Hwy etc al est lit
  Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Calif Fla Conn Colo Ariz Tenn Okla Mich Minn Wis Va Pa Ga Ky Md Vt`);

/** Abbreviations only before a number: "No. 5". */
export const NUMBERING_ABBREVIATIONS = words('No no Nos Nr Vol vol Fig fig Figs Eq Op op Art Sec Ch ch p pp r Rs');

/** Capitalised after an abbreviation, these open a new sentence rather than go on with a name. */
export const SENTENCE_OPENERS = words(`
  The A An This That These Those There He She It They We I You His Her Its Their Our My Your In On At As By For From
  With After Before During Since When While Where Although Though However But And Or If Then Today Later Both Some
  Many Most All Each Other Another Such What Who Why How Despite Under Between Because Now Also Meanwhile Following
  According Born Founded Mr Mrs Ms Dr`);

/** No heading ends in one of these. */
export const LINKING_WORDS = words(`
  a an the of in on at to by for from with as into and or but nor that which who whose is are was were be been has
  have had its his her their our my than de van von &`);

export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
