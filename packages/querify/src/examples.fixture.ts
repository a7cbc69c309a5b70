export function founded(count, relation = 'founded_by') {
  return Array.from({ length: count }, (_, index) => ({
    relation,
    entity: `Firm${index}`,
    sentence: `Firm${index}, "the best", was founded by Ada Voss${index}.`,
    answers: [`Ada Voss${index}`],
  }));
}

export const sheet = (text) => ({ name: 'tasks.csv', bytes: [Buffer.from(text)] });
