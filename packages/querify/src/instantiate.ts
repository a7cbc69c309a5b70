import {
  AskfactsError,
  fillTemplate,
  seededRandom,
  shuffled,
  templateKind,
  type ReadingExample,
  type Relation,
  type Schema,
  type SlotExample,
} from '@askfacts/core';

export interface InstantiateOptions {
  /** How many of its relation's templates each example is paired with, drawn at random. Default: all, as in the paper. */
  readonly templatesPerExample?: number;
  readonly seed?: number;
}

/** The questions that ask for a relation's object. Where it has none, its clozes serve, with the gap as the question word. */
export function forwardTemplates({ questions, object }: Relation): string[] {
  const forward = questions.filter((question) => templateKind(question) === 'forward');
  if (forward.length > 0) return forward;
  return questions
    .filter((question) => templateKind(question) === 'cloze')
    .map((cloze) => fillTemplate(cloze, { object: object === 'person' ? 'who' : 'what' }).replace(/[.?]?$/, '?'));
}

/** Joins slot-filling examples with their relations' templates, which makes them reading examples (Levy et al., section 4). */
export function* instantiate<Example extends SlotExample>(
  examples: Iterable<Example>,
  schema: Schema,
  { templatesPerExample = Infinity, seed = 0 }: InstantiateOptions = {},
): Generator<Example & ReadingExample> {
  const random = seededRandom(seed);
  const templatesOf = new Map(
    Object.entries(schema.relations).map(([name, relation]) => [name, forwardTemplates(relation)]),
  );
  for (const example of examples) {
    const templates = templatesOf.get(example.relation);
    if (!templates?.length) {
      throw new AskfactsError(
        'INVALID_SCHEMA',
        `relation "${example.relation}" needs a question about its {subject} in the schema, such as "Who founded {subject}?".`,
      );
    }
    const chosen =
      templatesPerExample < templates.length ? shuffled(templates, random).slice(0, templatesPerExample) : templates;
    for (const template of chosen) yield { ...example, template };
  }
}
