import { groupBy, type MergedEntity } from '@askfacts/core';
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Statement } from '../../src/protocol.js';

export interface Point {
  x: number;
  y: number;
}

export interface GraphNode extends MergedEntity, Point {
  readonly radius: number;
  /** Positive if its edges leave mostly downwards, and so its name belongs above it. */
  pullDown: number;
}

export interface GraphEdge {
  readonly statement: Statement;
  readonly path: string;
  readonly middle: Point;
  /** The direction of the edge, in degrees. */
  readonly angle: number;
}

export interface Layout {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  readonly viewBox: string;
}

/** Names are wider than high, and so are screens. */
const WIDENING = 1.4;
const PARALLEL_GAP = 44;
const MARGIN = { x: 90, y: 50 };
/** A small graph is not blown up to fill the view. */
const LEAST_SIZE = { x: 760, y: 480 };

function edgeBetween(statement: Statement, from: GraphNode, to: GraphNode, bend: number): GraphEdge {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const aside = (share: number): Point => ({
    x: from.x + dx / 2 - (dy / length) * bend * share,
    y: from.y + dy / 2 + (dx / length) * bend * share,
  });
  const control = aside(1);
  // The arrow stops short of its node.
  const short = (to.radius + 4) / (Math.hypot(to.x - control.x, to.y - control.y) || 1);
  const tip = `${to.x + (control.x - to.x) * short} ${to.y + (control.y - to.y) * short}`;
  const path = `M${from.x} ${from.y}Q${control.x} ${control.y} ${tip}`;
  return { statement, path, middle: aside(0.5), angle: (Math.atan2(dy, dx) * 180) / Math.PI };
}

/** Runs the forces to rest before anything is drawn, so that the picture holds still and is the same each time. */
export function layOut(statements: readonly Statement[]): Layout {
  const uses = groupBy(
    statements.flatMap(({ subject, object }) => [subject, object]),
    ({ id }) => id,
  );
  const nodes = [...uses.values()].map((same): GraphNode => ({
    ...same[0]!,
    radius: 4 + 2.5 * Math.sqrt(same.length),
    pullDown: 0,
    x: NaN,
    y: NaN,
  }));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const links = statements.map((statement) => ({
    statement,
    source: byId.get(statement.subject.id)!,
    target: byId.get(statement.object.id)!,
  }));
  // Nodes must pass through each other to untangle, so they get their size and their pull to the middle only afterwards.
  forceSimulation(nodes)
    .stop()
    .force('links', forceLink(links).distance(110).strength(1).iterations(2))
    .force('charge', forceManyBody().strength(-900))
    .tick(200)
    .force('labels', forceCollide(44))
    .force('x', forceX().strength(0.07))
    .force('y', forceY().strength(0.26))
    .alpha(0.4)
    .tick(250);
  for (const node of nodes) node.x *= WIDENING;
  for (const { source, target } of links) {
    source.pullDown += target.y - source.y;
    target.pullDown += source.y - target.y;
  }

  const pairs = groupBy(links, ({ source, target }) => JSON.stringify([source.id, target.id].sort()));
  const edges = [...pairs.values()].flatMap((parallel) =>
    parallel.map(({ statement, source, target }, index) => {
      const side = source.id < target.id ? 1 : -1;
      return edgeBetween(statement, source, target, side * (index - (parallel.length - 1) / 2) * PARALLEL_GAP);
    }),
  );
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const positions = nodes.map((node) => node[axis]);
    const [low, high] = [Math.min(0, ...positions), Math.max(0, ...positions)];
    const size = Math.max(LEAST_SIZE[axis], high - low + 2 * MARGIN[axis]);
    return [(low + high - size) / 2, size];
  }) as [number[], number[]];
  return { nodes, edges, viewBox: `${left} ${top} ${width} ${height}` };
}
