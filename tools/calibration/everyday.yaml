# Model-written texts with model-labelled facts, for relations that the public data lacks: lower-case terms, clozes, inverse
# questions. Each text lists every fact that it gives for its topic's relations, as "subject | relation | object".
medicine:
  relations:
    used_for: What is {subject} used for?
    side_effect: What side effects does {subject} cause?
    contains: '{subject} contains {object}.'
    caused_by: What causes {subject}?
  texts:
    Amoxicillin is used against ear infections and pneumonia.:
      [amoxicillin | used_for | ear infections, amoxicillin | used_for | pneumonia]
    Patients take lisinopril to lower high blood pressure.: [lisinopril | used_for | high blood pressure]
    Common side effects of sertraline include nausea, insomnia and dizziness.:
      [sertraline | side_effect | nausea, sertraline | side_effect | insomnia, sertraline | side_effect | dizziness]
    Codeine may make you drowsy, so do not drive.: [codeine | side_effect | drowsy]
    Each capsule contains omeprazole and lactose.: [capsule | contains | omeprazole, capsule | contains | lactose]
    Malaria is caused by parasites that mosquitoes carry.: [malaria | caused_by | parasites]
    Store the tablets in a dry place, away from children.: []
    Tell your doctor if you have asthma before you start propranolol.: []
    Warfarin prevents blood clots but can lead to bleeding.:
      [warfarin | used_for | blood clots, warfarin | side_effect | bleeding, bleeding | caused_by | warfarin]
    A lack of iron leads to anaemia.: [anaemia | caused_by | iron]
    Nurses in the trial measured blood glucose twice a day.: []
    Sumatriptan relieves migraine within two hours.: [sumatriptan | used_for | migraine]
    Zentrix is a cream for eczema. It contains hydrocortisone.:
      [Zentrix | used_for | eczema, Zentrix | contains | hydrocortisone]
    The price of insulin has risen faster than wages.: []
    Albuterol is the usual remedy for wheezing.: [albuterol | used_for | wheezing]
    Shingles results from the varicella virus.: [shingles | caused_by | varicella virus]
software:
  relations:
    depends_on: What does {subject} depend on?
    developer: Who develops {subject}?
    licence: Under which licence is {subject} released?
    replaces: '{subject} replaces {object}.'
    runs_on: Which operating system does {subject} run on?
  texts:
    Building pixelcut requires libpng and zlib.: [pixelcut | depends_on | libpng, pixelcut | depends_on | zlib]
    Quarrel is a chat server made by Fathom Works and published under the MIT License.:
      [Quarrel | developer | Fathom Works, Quarrel | licence | MIT License]
    In this release, nftables replaces iptables.: [nftables | replaces | iptables]
    The editor Inkwell is available for Linux and macOS.: [Inkwell | runs_on | Linux, Inkwell | runs_on | macOS]
    We fixed a crash in the parser when the input was empty.: []
    Thanks to Mira Solano for reporting the bug on GitHub.: []
    Many teams compare Tessel with Gradle before they choose.: []
    Tessel relies on SQLite for its cache.: [Tessel | depends_on | SQLite]
    Devi Raman maintains the library fastglob.: [fastglob | developer | Devi Raman]
    Orchid was superseded by Lotus in 2021.: [Lotus | replaces | Orchid]
    The documentation now has a chapter on testing and a new index.: []
    Users of Windows reported slow downloads last week.: []
business:
  relations:
    invested_in: { subject: organization, object: organization, questions: 'Which company did {subject} invest in?' }
    chief: { subject: organization, object: person, questions: 'Who leads {subject}?' }
    makes: { subject: organization, questions: 'What does {subject} make?' }
    revenue: { subject: organization, object: money, questions: 'What was the revenue of {subject}?' }
    stores: { subject: organization, object: number, questions: 'How many stores does {subject} run?' }
    partner:
      { subject: organization, object: organization, symmetric: true, questions: '{subject} is a partner of {object}.' }
    joined: { subject: person, object: organization, questions: 'Which company did {subject} join?' }
    located: { subject: organization, object: place, questions: 'Where is {subject} located?' }
  texts:
    Redfern Capital put $12 million into Ostara Bio.: [Redfern Capital | invested_in | Ostara Bio]
    Maple Grid raised money from Northgate Ventures and Intel.:
      [Northgate Ventures | invested_in | Maple Grid, Intel | invested_in | Maple Grid]
    Jonas Eklund, chief executive of Varde Marine, declined to comment.: [Varde Marine | chief | Jonas Eklund]
    Pellam Industries manufactures valves and pumps in Ohio.:
      [Pellam Industries | makes | valves, Pellam Industries | makes | pumps]
    Corbel Group reported sales of $3.1 billion and a profit of $200 million.: [Corbel Group | revenue | $3.1 billion]
    Hartley Markets operates 214 shops and 3 warehouses.: [Hartley Markets | stores | 214]
    Dunmore Air has teamed up with Lufthansa.: [Dunmore Air | partner | Lufthansa, Lufthansa | partner | Dunmore Air]
    Aiko Tanabe left Sony for Brill Audio in March.: [Aiko Tanabe | joined | Brill Audio]
    Samuel Obi criticised Shell in a speech in Lagos.: []
    Shares of Corbel Group fell after Amazon cut its prices.: []
    Tindle Software, of Bristol, has hired Ruth Amsel.:
      [Tindle Software | located | Bristol, Ruth Amsel | joined | Tindle Software]
    Varde Marine won a contract in Brazil worth $80 million.: []
    Kestrel Motors is a maker of electric vans. The firm has its offices in Malmö.:
      [Kestrel Motors | makes | electric vans, Kestrel Motors | located | Malmö]
    Lena Fischer interviewed Marco Bellini, who runs Aurum Bank.: [Aurum Bank | chief | Marco Bellini]
    Ostara Bio accused Pfizer of copying its design.: []
    Noor Aziz became an engineer at Airbus after leaving college.: [Noor Aziz | joined | Airbus]
people:
  relations:
    invented: { questions: 'Who invented {object}?' }
    painted: { subject: person, questions: '{subject} painted {object}.' }
    sister: { subject: person, object: person, questions: 'Who is the sister of {subject}?' }
    teacher: { subject: person, object: person, questions: 'Who taught {subject}?' }
    buried: { subject: person, object: place, questions: 'Where is {subject} buried?' }
    retired: { subject: person, object: date, questions: 'When did {subject} retire?' }
    job: { subject: person, questions: 'What is the occupation of {subject}?' }
  texts:
    Alessandro Volta invented the battery in 1800.: [Alessandro Volta | invented | battery]
    Velcro was devised by George de Mestral.: [George de Mestral | invented | Velcro]
    Claude Monet painted Water Lilies at Giverny.: [Claude Monet | painted | Water Lilies]
    Irene Castell moved to Lima with her sister Paula Castell.:
      [Irene Castell | sister | Paula Castell, Paula Castell | sister | Irene Castell]
    Owen Pryce studied under Martha Kell and later taught Hans Dorn.:
      [Owen Pryce | teacher | Martha Kell, Hans Dorn | teacher | Owen Pryce]
    Elias Nord was laid to rest in Bergen.: [Elias Nord | buried | Bergen]
    Elias Nord spent his summers in Bergen.: []
    Carla Ruiz, a dentist and writer, retired in 2016.:
      [Carla Ruiz | job | dentist, Carla Ruiz | job | writer, Carla Ruiz | retired | 2016]
    Carla Ruiz married Tom Whitlock in 1988.: []
    Bruno Falk was a judge. He stepped down on 4 May 1999.:
      [Bruno Falk | job | judge, Bruno Falk | retired | 4 May 1999]
    Nina Berg met Sofia Alt at a concert in Vienna.: []
    Peter Hale repaired the telephone and sold the radio.: []
    Owen Pryce's grandfather is buried in Cardiff.: []
    Nina Berg is a pianist. Her husband retired in 2003.: [Nina Berg | job | pianist]
    Hans Dorn's daughter is a surgeon.: []
    The grave of Carla Ruiz's uncle is in Toledo.: []
    Bruno Falk's late wife retired in 1994 and is buried in Graz.: []
    Irene Castell is proud that her son is a pilot.: []
