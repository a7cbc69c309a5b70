import {
  type Document,
  groupBy,
  type KnownFacts,
  nameKey,
  namesOf,
  objectNames,
  overlaps,
  type SlotExample,
  toKnowledgeBase,
} from '@askfacts/core';
import { type Spot, Spotter } from '@askfacts/text';
import { apartFrom, beginsOtherName, outermost } from './choose-answers.js';
import { emptyReport, type Outcome, Outcomes, type RelationReport } from './report.js';
import { sentencesOf, type SpottedSentence } from './sentences-of.js';
import { entityOf, loadSubject, spotterOfSubjects, type SubjectFacts } from './subject-facts.js';
import { subjectsOf } from './subjects-of.js';

export interface AlignOptions {
  /** Which of the sentences that state a fact give an example. Default `first`, as in the paper. */
  readonly sentences?: 'first' | 'all';
  /** Where to look for a subject's facts: in its `own` document (the default) or in `any`. */
  readonly documents?: 'own' | 'any';
  /** Also take a pronoun, description or short name for the subject that it stands for. Several times slower. */
  readonly pronouns?: boolean;
}

/** The entity goes by its main name, and the answers are as the sentence spells them. */
export interface AlignedExample extends SlotExample {
  readonly document: string;
}

export interface Aligner {
  /** The document's examples, in the order of its text. Await each call: "first" counts across documents. */
  align(document: Document): Promise<AlignedExample[]>;
  /** Whether a document of this title can give examples, so that a reader may skip those that cannot. */
  wants(title: string): Promise<boolean>;
  /** What has become of each relation's facts so far. */
  report(): Promise<RelationReport[]>;
}

interface Match {
  readonly spot: Spot<number>;
  readonly entity: string;
  readonly relation: string;
  readonly isNew: boolean;
}

/** How many subjects stay loaded from one document to the next. */
const LOADED_SUBJECTS = 5000;

/** Merges a sentence's matches by relation and entity. An example lists every known answer that its sentence holds. */
function examplesOf(matches: readonly Match[], text: string, document: string): AlignedExample[] {
  if (!matches.some(({ isNew }) => isNew)) return [];
  // A copy, since a slice would keep its whole document in memory.
  const sentence = structuredClone(text);
  const groups =
    matches.length === 1
      ? [matches]
      : [...groupBy(matches, ({ relation, entity }) => `${relation}\0${nameKey(entity)}`).values()];
  return groups
    .filter((group) => group.some(({ isNew }) => isNew))
    .map((group) => {
      const { relation, entity } = group[0]!;
      const spots = group.map(({ spot }) => spot).sort((a, b) => a.start - b.start);
      const answers = spots
        .filter((spot, at) => at === 0 || !overlaps(spots[at - 1]!, spot))
        .map(({ start, end }) => sentence.slice(start, end));
      return { relation, entity, sentence, answers: answers.length > 1 ? [...new Set(answers)] : answers, document };
    });
}

/**
 * Distant supervision (Levy et al., section 4): a fact is taken to be stated by the first sentence of its subject's
 * document that holds both subject and object. The facts must not change while the aligner is in use.
 */
export async function createAligner(knownFacts: KnownFacts, options: AlignOptions = {}): Promise<Aligner> {
  const { sentences = 'first', documents = 'own', pronouns = false } = options;
  const facts = await toKnowledgeBase(knownFacts);
  const everySubject = documents === 'any' ? await spotterOfSubjects(facts) : undefined;
  const outcomes = new Map<string, Outcomes>();
  const loaded = new Map<string, SubjectFacts | undefined>();

  async function subjectOf(id: string): Promise<SubjectFacts | undefined> {
    if (loaded.has(id)) return loaded.get(id);
    const subject = await loadSubject(await entityOf(id, facts), facts);
    if (subject && !outcomes.has(id)) {
      outcomes.set(id, new Outcomes(subject.triples.length));
      for (const fact of subject.named)
        outcomes.get(id)!.reach(fact, everySubject ? 'neverTogether' : 'subjectNotFound');
    }
    if (loaded.size >= LOADED_SUBJECTS) loaded.clear();
    loaded.set(id, subject);
    return subject;
  }

  function matchesOf(subject: SubjectFacts, { passage, subjects }: SpottedSentence, objects: Spot<number>[]): Match[] {
    const reached = outcomes.get(subject.id)!;
    const mentions = subjects.filter(
      (mention) => mention.tag === subject.id && !(everySubject && beginsOtherName(mention, passage, objects)),
    );
    const matches: Match[] = [];
    for (const spot of apartFrom(mentions, outermost(objects, passage))) {
      if (matches.some((match) => match.spot.tag === spot.tag)) continue;
      const isNew = sentences === 'all' || reached.of(spot.tag) !== 'aligned';
      matches.push({ spot, entity: subject.name, relation: subject.triples[spot.tag]!.relation, isNew });
      reached.reach(spot.tag, 'aligned');
    }
    return matches;
  }

  async function alignAny({ id, text }: Document, spotter: Spotter<string>): Promise<AlignedExample[]> {
    const examples: AlignedExample[] = [];
    for (const sentence of sentencesOf(text, spotter, pronouns)) {
      const matches: Match[] = [];
      for (const subjectId of new Set(sentence.subjects.map(({ tag }) => tag))) {
        const subject = (await subjectOf(subjectId))!;
        matches.push(...matchesOf(subject, sentence, subject.objects.find(sentence.passage)));
      }
      examples.push(...examplesOf(matches, sentence.passage.text, id));
    }
    return examples;
  }

  async function alignOwn(document: Document): Promise<AlignedExample[]> {
    const spotter = new Spotter<string>();
    const owners: { subject: SubjectFacts; isNamed: boolean; seen: Set<number> }[] = [];
    for (const entity of await subjectsOf(document, facts)) {
      const subject = await subjectOf(entity.id);
      if (subject) owners.push({ subject, isNamed: false, seen: new Set() });
      spotter.addNames(namesOf(entity), entity.id);
    }
    loaded.clear();
    if (owners.length === 0) return [];

    const examples: AlignedExample[] = [];
    for (const sentence of sentencesOf(document.text, spotter, pronouns)) {
      const matches = owners.flatMap((owner) => {
        const objects = owner.subject.objects.find(sentence.passage);
        for (const { tag } of objects) owner.seen.add(tag);
        if (!sentence.subjects.some(({ tag }) => tag === owner.subject.id)) return [];
        owner.isNamed = true;
        return matchesOf(owner.subject, sentence, objects);
      });
      examples.push(...examplesOf(matches, sentence.passage.text, document.id));
    }
    for (const { subject, seen } of owners.filter(({ isNamed }) => isNamed)) {
      for (const fact of subject.named)
        outcomes.get(subject.id)!.reach(fact, seen.has(fact) ? 'neverTogether' : 'objectNotFound');
    }
    return examples;
  }

  async function report(): Promise<RelationReport[]> {
    const reports = new Map<string, RelationReport>();
    const unvisited: Outcome = everySubject ? 'subjectNotFound' : 'noDocument';
    for await (const [id, triples] of facts.subjects()) {
      const reached = outcomes.get(id);
      const isNamed = !reached && namesOf(await entityOf(id, facts)).length > 0;
      for (const [fact, triple] of triples.entries()) {
        const isAlignable = isNamed && (triple.kind !== 'entity' || (await objectNames(facts, triple)).length > 0);
        if (!reports.has(triple.relation)) reports.set(triple.relation, emptyReport(triple.relation));
        const counts = reports.get(triple.relation)!;
        counts.facts++;
        counts[reached?.of(fact) ?? (isAlignable ? unvisited : 'unnamed')]++;
      }
    }
    return [...reports.keys()].sort().map((relation) => reports.get(relation)!);
  }

  return {
    align: (document) => (everySubject ? alignAny(document, everySubject) : alignOwn(document)),
    wants: async (title) => everySubject !== undefined || (await subjectsOf({ id: title }, facts)).length > 0,
    report,
  };
}
