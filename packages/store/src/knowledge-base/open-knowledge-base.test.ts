import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { collect, type KnowledgeBase, objectNames, toKnowledgeBase } from '@askfacts/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openKnowledgeBase } from './open-knowledge-base.js';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'knowledge-base-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const founded = { subject: 'Q1', relation: 'founder', object: 'Q2', kind: 'entity' } as const;
const started = { subject: 'Q1', relation: 'founder date', object: '2009', kind: 'date' } as const;
const born = { subject: 'Li Wen', relation: 'born_in', object: 'Tromso' };

describe.each([
  ['memory', () => toKnowledgeBase([])],
  ['Level', () => openKnowledgeBase(scratch())],
])('in %s', (_, create) => {
  async function open(...batches: Parameters<KnowledgeBase['add']>[0][]) {
    const facts = await create();
    onTestFinished(() => facts.close());
    for (const batch of batches) await facts.add(batch);
    return facts;
  }

  test('finds each fact once, by subject and by relation', async () => {
    const other = { ...founded, object: 'Q3' };
    const facts = await open([founded, born, founded], [started, other, founded]);
    expect(await facts.bySubject('Q1')).toEqual([founded, started, other]);
    expect(await facts.bySubject('Q9')).toEqual([]);
    expect(await collect(facts.byRelation('founder'))).toEqual([founded, other]);
    expect(Object.fromEntries(await collect(facts.subjects()))).toEqual({
      Q1: [founded, started, other],
      'Li Wen': [born],
    });
  });

  test('adds up the records of an entity, and finds it by any name', async () => {
    const facts = await open(
      [born, { id: 'Q5', aliases: ['Romsa'] }, { id: 'Q6', name: 'Romsa' }],
      [
        { id: 'Q5', name: 'Tromsö' },
        { id: 'Q5', name: 'Tromsoe', title: 'Tromsö (city)' },
      ],
    );
    const city = { id: 'Q5', name: 'Tromsö', title: 'Tromsö (city)', aliases: ['Romsa', 'Tromsoe'] };
    expect(await facts.byAlias('TROMSO_(city)')).toEqual([city]);
    expect(await facts.byAlias('romsa')).toEqual([city, { id: 'Q6', name: 'Romsa' }]);
    expect(await facts.byAlias('li-wen.')).toEqual([{ id: 'Li Wen', name: 'Li Wen' }]);
    expect(await objectNames(facts, born)).toEqual(['Tromso', 'Tromsö', 'Tromsö (city)', 'Romsa', 'Tromsoe']);
    expect(await objectNames(facts, { ...born, object: 'Romsa' })).toEqual(['Romsa']);
    expect(await objectNames(facts, founded)).toEqual([]);
  });

  test('keeps the records before a failure', async () => {
    const facts = await open();
    function* failing() {
      yield born;
      throw new Error('cut short');
    }
    await expect(facts.add(failing())).rejects.toThrow('cut short');
    expect(await facts.bySubject('Li Wen')).toEqual([born]);
  });

  test('loses nothing to concurrent additions', async () => {
    const facts = await open();
    await Promise.all([facts.add([founded]), facts.add([started])]);
    expect(await facts.bySubject('Q1')).toEqual([founded, started]);
  });
});

test('keeps its facts when opened again', async () => {
  const folder = scratch();
  const first = await openKnowledgeBase(folder);
  await first.add([founded]);
  await first.close();
  const second = await openKnowledgeBase(folder, { create: false });
  expect(await collect(second.byRelation('founder'))).toEqual([founded]);
  await second.close();
});
