import type { VNode } from 'preact';
import type { Statement } from '../../src/protocol.js';
import { counted } from '../parts/format.js';
import { factsRevision } from '../state/facts.js';
import { linkTo, route } from '../state/route.js';
import { useCall } from '../state/use-call.js';
import { StatementCard } from './statement-card.js';

export function EntityView(): VNode {
  const page = useCall('entity', { name: route.value.name ?? '' }, factsRevision.value);
  if (!page) return <main class="page" />;
  const { entities, statements, total } = page;
  const name = entities[0]?.name ?? route.value.name;
  const type = [...new Set(entities.map((entity) => entity.type))].join(' or ');
  const aliases = [...new Set(entities.flatMap((entity) => [entity.name, ...entity.aliases]))].slice(1);
  const isAbout = ({ subject }: Statement): boolean => entities.some(({ id }) => id === subject.id);
  const sections = [
    { title: `About ${name}`, shown: statements.filter(isAbout) },
    { title: 'Named in facts about others', shown: statements.filter((statement) => !isAbout(statement)) },
  ];
  return (
    <main class="page stack" key={name}>
      <header class="stack">
        <h2 class="title">{name}</h2>
        {total === 0 ? (
          <p class="muted">No fact names this entity, leaving aside those below a threshold or marked wrong.</p>
        ) : (
          <p class="muted">
            {type} · {counted(total, 'fact')}
            {total > statements.length && `, the ${statements.length} most confident shown`}
            {aliases.length > 0 && ` · also written ${aliases.join(', ')}`} ·{' '}
            <a href={linkTo({ view: 'graph', name })}>Show in the graph</a> ·{' '}
            <a href={linkTo({ view: 'facts', search: name })}>Show in the table</a>
          </p>
        )}
      </header>
      {sections
        .filter(({ shown }) => shown.length > 0)
        .map(({ title, shown }) => (
          <section class="stack">
            <h2>{title}</h2>
            {shown.map((statement) => (
              <div class="card padded" key={statement.id}>
                <StatementCard statement={statement} />
              </div>
            ))}
          </section>
        ))}
    </main>
  );
}
