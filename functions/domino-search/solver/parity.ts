import { type Graph, lowest, type Mask, membersOf, type Tile, VERTICES } from './graph.ts';
import { cheapestPairs } from './pairing.ts';

interface Repair {
  /** The tiles to leave out. */
  readonly aside: readonly Tile[];
  /** How many they are, plus the doubles that they cut off. No chain from the start leaves out fewer tiles. */
  readonly cost: number;
}

/**
 * Finds the fewest tiles to set aside so that every vertex has an even degree, except `start` and one other end.
 * Returns undefined if that costs more than `limit`. Tiles in `required` are never set aside.
 *
 * This is a minimum T-join, as in the Chinese postman problem. Removing a path changes the parity of its two ends
 * and of nothing else, so the vertices with the wrong parity are matched in pairs along shortest paths. The one
 * that is left over becomes the chain's far end.
 */
export function cheapestRepair(
  graph: Graph,
  start: number,
  required: readonly Mask[],
  limit: number,
): Repair | undefined {
  const uneven = (graph.odd & graph.componentOf(start)) ^ (1 << start);
  const tolls = required.map((_, vertex) =>
    vertex !== start && isPriced(graph, vertex) ? graph.count(vertex, vertex) : 0,
  );
  const removable = required.map((kept, vertex) => graph.neighbours(vertex) & ~kept & ~(1 << vertex));
  const leafTolls = tolls.map((toll, vertex) => (graph.degree(vertex) === 1 ? toll : 0));

  const trees: PathTree[] = [];
  const costs: number[][] = [];
  for (const a of membersOf(uneven)) {
    const tree = shortestPaths(a, removable, tolls);
    trees[a] = tree;
    costs[a] = tree.distance.map((distance, b) => distance + (leafTolls[a] ?? 0) + (leafTolls[b] ?? 0));
  }
  const pairing = cheapestPairs(uneven, costs, limit);
  return pairing && { cost: pairing.cost, aside: pairing.pairs.flatMap(([a, b]) => pathTo(b, trees[a])) };
}

/**
 * Whether a removed path that runs through this vertex is also charged for the vertex's doubles. The path takes
 * two tile ends, so afterwards no chain can pass through a vertex that had three or fewer.
 */
export function isPriced(graph: Graph, vertex: number): boolean {
  return graph.degree(vertex) <= 3;
}

interface PathTree {
  readonly distance: readonly number[];
  readonly previous: readonly number[];
}

/**
 * Shortest paths from `root`, by Bellman-Ford with a queue. A path costs one for each tile, plus the toll of each
 * vertex that it runs through.
 */
function shortestPaths(root: number, removable: readonly Mask[], tolls: readonly number[]): PathTree {
  const distance = new Array<number>(VERTICES).fill(Number.POSITIVE_INFINITY);
  const previous = new Array<number>(VERTICES).fill(-1);
  distance[root] = 0;
  const queue = [root];
  for (const at of queue) {
    const onward = (distance[at] ?? 0) + (at === root ? 0 : (tolls[at] ?? 0)) + 1;
    for (let rest = removable[at] ?? 0; rest; rest &= rest - 1) {
      const next = lowest(rest);
      if (onward >= (distance[next] ?? 0)) continue;
      distance[next] = onward;
      previous[next] = at;
      queue.push(next);
    }
  }
  return { distance, previous };
}

function pathTo(vertex: number, tree: PathTree | undefined): Tile[] {
  const before = tree?.previous[vertex] ?? -1;
  return before < 0 ? [] : [[before, vertex], ...pathTo(before, tree)];
}
