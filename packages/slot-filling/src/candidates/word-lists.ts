function list(text: string): string[] {
  return text.trim().split(/\s*,\s*/);
}

/** Every phrase of one beginning and one ending. */
function phrases(beginnings: string, endings: string): string[] {
  return list(beginnings).flatMap((beginning) => list(endings).map((ending) => `${beginning} ${ending}`));
}

export const JOB_TITLES = [
  ...list(`abbot, academic, accountant, activist, actor, actress, administrator, admiral, adviser, advisor, agent, aide,
    alderman, ambassador, analyst, anchor, animator, announcer, anthropologist, archaeologist, archbishop, architect,
    archivist, artist, astronaut, astronomer, athlete, attorney, attorney general, auditor, author, aviator, baker, banker,
    barrister, bassist, biochemist, biographer, biologist, bishop, blogger, botanist, boxer, brigadier, broadcaster, broker,
    builder, businessman, businessperson, businesswoman, captain, cardinal, carpenter, cartographer, cartoonist, cellist,
    CEO, CFO, chairman, chairperson, chairwoman, chancellor, chaplain, chef, chemist, chief executive, chief justice,
    chief of staff, choreographer, cinematographer, civil servant, clergyman, cleric, clerk, coach, colonel, columnist,
    comedian, commander, commentator, commissioner, composer, conductor, congressman, congresswoman, consul, consultant,
    COO, correspondent, councillor, councilman, counsel, cricketer, critic, CTO, curator, cyclist, dancer, dean, defender,
    dentist, designer, detective, developer, diplomat, director, director general, DJ, doctor, dramatist, driver, drummer,
    economist, editor, editor-in-chief, educator, electrician, emperor, empress, engineer, engraver, entertainer,
    entrepreneur, envoy, essayist, executive, explorer, farmer, filmmaker, financier, firefighter, footballer, geographer,
    geologist, goalkeeper, golfer, governor, governor-general, guitarist, gymnast, headmaster, headmistress, historian,
    illustrator, imam, industrialist, inspector, instructor, inventor, investor, jockey, journalist, judge, jurist, king,
    lawmaker, lawyer, lecturer, legislator, librarian, lieutenant, linebacker, linguist, lobbyist, lyricist, magistrate,
    manager, marshal, mathematician, mayor, mechanic, member of parliament, merchant, midfielder, midwife, minister,
    missionary, monk, musician, naturalist, novelist, nun, nurse, officer, organist, painter, pastor, pharmacist,
    philanthropist, philosopher, photographer, physician, physicist, pianist, pilot, pitcher, playwright, poet, policeman,
    politician, pope, preacher, premier, presenter, president, priest, producer, professor, programmer, prosecutor,
    provost, psychiatrist, psychologist, publisher, quarterback, queen, rabbi, rapper, rector, referee, reporter,
    researcher, sailor, salesman, saxophonist, scholar, scientist, screenwriter, sculptor, secretary, secretary-general,
    secretary of state, senator, sergeant, sheriff, singer, singer-songwriter, sociologist, soldier, solicitor,
    songwriter, soprano, speaker, spokesman, spokesperson, spokeswoman, sprinter, statesman, statistician, striker,
    superintendent, surgeon, surveyor, swimmer, teacher, technician, theologian, trader, translator, treasurer, trustee,
    veterinarian, vicar, violinist, vocalist, wrestler, writer, zoologist`),
  ...phrases(
    'vice, deputy, acting',
    'president, chairman, chancellor, director, mayor, governor, minister, prime minister',
  ),
  ...phrases(
    'chief executive, chief financial, chief operating, chief technology, police, naval, army, intelligence',
    'officer',
  ),
  ...phrases('prime, foreign, finance, defence, defense, interior, health, justice, education, chief', 'minister'),
  ...phrases('managing, executive, artistic, film, music, creative, technical', 'director, producer, editor'),
  ...phrases('assistant, associate, visiting, emeritus', 'professor'),
  ...phrases('football, baseball, basketball, tennis, ice hockey, hockey, rugby, soccer, chess', 'player, coach'),
  ...phrases('civil, electrical, mechanical, software, chief, chemical', 'engineer'),
  ...phrases('computer, political, data, research', 'scientist'),
  ...phrases('major, lieutenant, brigadier, inspector, solicitor', 'general'),
  ...list('head coach, general manager, general secretary, lieutenant colonel, lieutenant governor, district attorney'),
];

export const CHARGES = [
  ...list(`abduction, arson, assault, battery, bigamy, blackmail, blasphemy, breach of trust, bribery, burglary, child abuse,
    conspiracy, contempt of court, corruption, counterfeiting, crimes against humanity, defamation, desertion,
    disorderly conduct, domestic violence, drug possession, drunk driving, embezzlement, espionage, extortion, forgery,
    fraud, genocide, harassment, heresy, hijacking, homicide, incitement, insider trading, kidnapping, larceny, libel,
    manslaughter, money laundering, murder, mutiny, negligence, obstruction of justice, perjury, piracy, racketeering,
    rape, reckless driving, robbery, sabotage, sedition, shoplifting, slander, smuggling, spying, stalking, subversion,
    tax evasion, terrorism, theft, torture, treason, trespassing, vandalism, war crimes, witchcraft, high treason`),
  ...phrases('attempted, first-degree, second-degree', 'murder'),
  ...phrases('aggravated, sexual, indecent', 'assault'),
  ...phrases('bank, mail, wire, securities, tax, electoral, insurance', 'fraud'),
  ...phrases('drug, human, arms', 'trafficking, smuggling'),
  ...phrases('armed, bank', 'robbery'),
];

export const CAUSES_OF_DEATH = [
  ...list(`accident, AIDS, ALS, Alzheimer's disease, aneurysm, apoplexy, appendicitis, asphyxiation, asthma, avalanche,
    bronchitis, burns, cancer, cardiac arrest, cholera, cirrhosis, COVID-19, dementia, diabetes, diphtheria, drowning,
    dysentery, embolism, emphysema, explosion, fever, gangrene, gunshot wound, gunshot wounds, haemorrhage, hanging,
    heart attack, hemorrhage, hepatitis, hypothermia, illness, infection, influenza, injuries, leukaemia, leukemia,
    lymphoma, malaria, measles, melanoma, meningitis, multiple sclerosis, myocardial infarction, natural causes, old age,
    overdose, Parkinson's disease, peritonitis, plague, pneumonia, poisoning, pulmonary embolism, sepsis, smallpox,
    starvation, stroke, suicide, syphilis, tuberculosis, typhoid, typhus, wounds, drug overdose, childbirth`),
  ...phrases(
    'lung, breast, prostate, pancreatic, liver, colon, stomach, brain, throat, ovarian, bone, skin, bladder',
    'cancer',
  ),
  ...phrases('heart, congestive heart, kidney, renal, liver, respiratory, organ', 'failure, disease'),
  ...phrases('car, automobile, traffic, road, motorcycle, plane, air, helicopter, train, climbing', 'accident, crash'),
  ...phrases('brain, cerebral', 'haemorrhage, hemorrhage, tumour, tumor, aneurysm'),
  ...phrases('typhoid, yellow, scarlet', 'fever'),
];

export const RELIGIONS =
  list(`agnostic, Amish, Anglican, Anglicanism, atheism, atheist, Baháʼí, Baha'i, Baptist, Buddhism,
  Buddhist, Calvinism, Calvinist, Catholic, Catholicism, Christian, Christianity, Confucian, Congregationalist, Coptic, Druze,
  Eastern Orthodox, Episcopal, Episcopalian, evangelical, Greek Orthodox, Hindu, Hinduism, Huguenot, Islam, Islamic, Jain,
  Jainism, Jehovah's Witness, Jesuit, Jew, Jewish, Judaism, Latter-day Saint, Lutheran, Lutheranism, Mennonite, Methodism,
  Methodist, Mormon, Mormonism, Muslim, Orthodox, pagan, Pentecostal, Presbyterian, Protestant, Protestantism, Puritan, Quaker,
  Rastafarian, Roman Catholic, Roman Catholicism, Russian Orthodox, Scientologist, Scientology, Seventh-day Adventist, Shia,
  Shiite, Shinto, Sikh, Sikhism, Sufi, Sunni, Taoism, Taoist, Unitarian, Zoroastrian, Zoroastrianism`);

export const LEANINGS =
  list(`anarchist, centre-left, centre-right, center-left, center-right, centrist, Christian democratic,
  communist, conservative, Democrat, Democratic, far-left, far-right, fascist, Islamist, Labour, left-wing, liberal,
  libertarian, Maoist, Marxist, monarchist, nationalist, Nazi, populist, progressive, Republican, right-wing,
  social democratic, socialist, Tory, Trotskyist, unionist, Whig, Zionist`);
