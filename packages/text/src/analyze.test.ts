import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyze } from './analyze.js';
import { awkwardText } from './awkward-text.fixture.js';

const mentionsOf = (text) => [...analyze(text)].flatMap((sentence) => sentence.mentions);
const ofKind = (text, kind) => mentionsOf(text).filter((mention) => mention.kind === kind);

describe('names', () => {
  test.each([
    ['Żaneta Wróblewska was born in Gdańsk.', 'Żaneta Wróblewska/person; Gdańsk/place'],
    [
      'Ida Berg and Chen Yu founded Zentavo Logistics.',
      'Ida Berg/person; Chen Yu/person; Zentavo Logistics/organization',
    ],
    ['Brivanto is a Danish company based in Aarhus.', 'Brivanto/organization; Danish/other; Aarhus/place'],
    [
      'She left Bosnia and Herzegovina to join Procter & Gamble.',
      'Bosnia and Herzegovina/place; Procter & Gamble/organization',
    ],
    ['He teaches at the University of Texas at Austin.', 'University of Texas at Austin/organization'],
    ["Prof. A. B. Cole's firm is Hart Tools, Inc.", 'A. B. Cole/person; Hart Tools, Inc./organization'],
    ['She directed the film "The Quiet Harbour" on Monday.', 'The Quiet Harbour/other'],
    ['**Ida Berg** lives in Raleigh, NC.', 'Ida Berg/person; Raleigh/place; NC/place'],
    ['IDA BERG WAS BORN IN OSLO.', 'IDA BERG/person; OSLO/place'],
    ['Zentavo Acquires Hart Foods For $3 Billion', 'Zentavo/organization; Hart Foods/organization'],
    ['She joined Siemens as CFO in May.', 'Siemens/organization'],
    ['Watershed is an album by Tom Fox.', 'Watershed/other; Tom Fox/person'],
    ['Ludwig van Beethoven met Jean-Luc Marchand.', 'Ludwig van Beethoven/person; Jean-Luc Marchand/person'],
  ])('%s', (text, names) => {
    expect(
      ofKind(text, 'name')
        .map((name) => `${name.text}/${name.type}`)
        .join('; '),
    ).toBe(names);
  });

  test('a repeated name has one type, which any of its mentions can settle', () => {
    const names = ofKind('They like Marlowe. Marlowe is a village in Kent.', 'name');
    expect(names.map((name) => name.type)).toEqual(['place', 'place', 'place']);
  });

  test('a value is on one line', () =>
    expect(mentionsOf('It was sold to Ida\n  Berg in May.')[1].value).toBe('Ida Berg'));
});

test.each([
  ['Ida Berg (4 May 1901 – June 1980) wrote.', 'date 1901-05-04; date 1980-06'],
  ['In 1500 it had 1500 soldiers.', 'date 1500; number 1500'],
  ['It paid €2.5 billion, or 12%, for twenty-one ships.', 'money 2500000000; percent 12; number 21'],
  ['It opened on 3 March, and on 01/02/2024.', 'date 3 March; date 01/02/2024'],
  ['One of them may 5 times visit https://a.org.', 'number 5; url https://a.org'],
  ['It fell to -40 in 1990-1991.', 'number -40; date 1990; date 1991'],
])('values in %j', (text, values) => {
  expect(
    ofKind(text, 'value')
      .map(({ type, value }) => `${type} ${value}`)
      .join('; '),
  ).toBe(values);
});

test.each([
  ['Nurses give insulin for type 1 diabetes.', ['Nurses', 'insulin', 'type 1 diabetes']],
  ['The drug lisinopril lowers high blood pressure.', ['drug', 'lisinopril', 'high blood pressure']],
  ['A lack of vitamin D causes rickets 🎉', ['lack', 'vitamin D', 'rickets']],
])('terms in %j', (text, terms) => expect(ofKind(text, 'term').map((term) => term.text)).toEqual(terms));

describe('resolution', () => {
  // The mention in brackets must have the value given; null means that it stays unresolved.
  test.each([
    ['Ida Berg met Tom Fox. [She] smiled.', 'Ida Berg'],
    ['Ida Berg met Tom Fox. [He] smiled.', 'Tom Fox'],
    ['Peter Lund hired Tom Fox. Lund paid [him] well.', 'Tom Fox'],
    ['In [her] youth, Ida Berg sailed.', 'Ida Berg'],
    ["Ida Berg's mother was a nurse. [She] was born in Oslo.", null],
    ['[He] was born in Oslo.', null],
    ['Hart Foods opened in Oslo. [It] has ten shops.', 'Hart Foods'],
    ['Hart Foods opened in Oslo. [It] is clear that people like cheese.', null],
    ['Hart Foods opened in Oslo. Ida Berg runs [the firm].', 'Hart Foods'],
    ['Hart Foods opened in Oslo. [The city] grew.', 'Oslo'],
    ['Hart Foods bought [the company].', null],
    ['Hart Foods sells cheese. [We] are based in Oslo.', 'Hart Foods'],
    ['Velvet Owls are a band from Leeds. [They] split in 1999.', 'Velvet Owls'],
    ['Ida Berg and Tom Fox joined Hart Foods. [They] left in 1999.', null],
    ['My name is Ida Berg. [I] live in Oslo.', 'Ida Berg'],
    ['"[I] live in Oslo," said Ida Berg.', 'Ida Berg'],
    ['Ibuprofen is a drug. [It] relieves pain.', 'Ibuprofen'],
    ['Ida Marie Berg is a chemist. [Berg] lives in Oslo.', 'Ida Marie Berg'],
    ['Ida Marie Berg is a chemist. [Ida] lives in Oslo.', 'Ida Marie Berg'],
    ['Ida Berg\n\nIda Marie Berg is a chemist. [She] lives in Oslo.', 'Ida Marie Berg'],
    ['Peter Berg married Ida Berg. Mrs. [Berg] is a chemist.', 'Ida Berg'],
    ['Peter Berg is a chemist. His son [Tom Berg] is a poet.', null],
    ['Zentavo Logistics Ltd ships grain. [Zentavo] is based in Oslo.', 'Zentavo Logistics Ltd'],
    ['Texas Instruments makes chips. Ida Berg lives in [Texas].', null],
    ['George Washington was a general. Ida Berg lives in [Washington].', null],
    ['The Nordic Grain Council met. Ida Berg chairs the [NGC].', 'Nordic Grain Council'],
  ])('%j', (marked, value) => {
    const text = marked.replace(/[[\]]/g, '');
    const mention = mentionsOf(text).find(({ start }) => start === marked.indexOf('['));
    expect(mention.text).toBe(/\[(.*)\]/.exec(marked)[1]);
    expect(mention.value).toBe(value ?? mention.text);
    expect(mention.antecedent?.text).toBe(value ?? undefined);
  });
});

test('every span is exact, and mentions are in order on token edges', () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      for (const sentence of analyze(text)) {
        const { tokens, mentions } = sentence;
        const spans = [sentence, ...tokens, ...mentions, ...mentions.flatMap(({ antecedent }) => antecedent ?? [])];
        expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(spans.map((span) => span.text));
        mentions.forEach((mention, index) => {
          expect(mention.start).toBeGreaterThanOrEqual(mentions[index - 1]?.end ?? sentence.start);
          expect(
            tokens.some(({ start }) => start === mention.start) && tokens.some(({ end }) => end === mention.end),
          ).toBe(true);
          expect(mention.value).toMatch(/\S/);
          expect(mention.typeOdds[mention.type]).toBe(Math.max(...Object.values(mention.typeOdds)));
        });
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a document gives the same result whatever is analysed before it or beside it', () => {
  const text = 'Ida Berg founded Zentavo. She sold the company. '.repeat(120);
  const alone = [...analyze(text)];
  const other = analyze('Zentavo is a village. Peter Berg lives there. '.repeat(120))[Symbol.iterator]();
  const interleaved = [];
  for (const sentence of analyze(text)) {
    other.next();
    interleaved.push(sentence);
  }
  expect(interleaved).toEqual(alone);
});
