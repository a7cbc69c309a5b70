export const fileOf = (name, text) => ({ name, bytes: [Buffer.from(text)] });

export function factAbout(subject, object) {
  const text = `${subject} employs ${object}.`;
  const start = subject.length + 9;
  return {
    id: '00ab',
    document: 'a.txt',
    relation: 'employs',
    confidence: 0.9,
    source: { method: 'reader', question: 'Whom does it employ?' },
    subject: { text: subject, start: 0, end: subject.length, value: subject, type: 'organization' },
    object: { text: object, start, end: start + object.length, value: object, type: 'person' },
    evidence: { text, start: 0, end: text.length, page: 2 },
  };
}

export const HOSTILE = [
  '=1+1',
  "'=x",
  '@SUM(A1)',
  '<script>alert(1)</script>',
  'say "hi", & go; on',
  'a\\',
  'two\nlines',
  ']]> \u{1F600}',
];
