export function example(sentence, answers, more = {}) {
  return { relation: 'founded_by', template: 'Who founded {subject}?', entity: 'Norlight', sentence, answers, ...more };
}

export function answer({ sentence }, text, confidence = 0.9) {
  const start = sentence.indexOf(text);
  return { text, start, end: start + text.length, confidence };
}

export function fact(subject, relation, object, confidence = 0.9, document = 'news/a.txt') {
  const text = `${subject} and ${object}.`;
  const argument = (value, start) => ({ text: value, value, start, end: start + value.length, type: 'other' });
  return {
    id: text,
    document,
    relation,
    confidence,
    source: { method: 'reader' },
    subject: argument(subject, 100),
    object: argument(object, 105 + subject.length),
    evidence: { text, start: 100, end: 100 + text.length },
  };
}
