import fc from 'fast-check';

const PIECES =
  `Ada Voss|Łódź|Jose\u0301|森|👩‍🔬|Dr.|J.|U.S.|Inc.|and|of|&|he|her|It|I|we|the company|was born in|is a band|said|'s|n't|May|3|1,200|1990|$|%|million|-|–|.|,|!|"|(|)|#|1.|\n|\r\n|\n\n|\t|\u00a0|\u200b|www.a.org|constructor|__proto__`.split(
    '|',
  );

export const awkwardText = fc
  .array(
    fc.tuple(
      fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'binary', maxLength: 3 })),
      fc.constantFrom(' ', ' ', ''),
    ),
    { maxLength: 60, size: 'max' },
  )
  .map((parts) => parts.flat().join(''));
