import { Graph, membersOf, type Tile, type Walk } from './graph.ts';
import { longestChain } from './longest.ts';
import { type Oracle, rememberingOracle } from './oracle.ts';

/**
 * Up to `limit` chains, longest first and then by their pips, from the one that follows `after`.
 * Stored chains and cursors rely on this order, so it must never change.
 */
export function listChains(tiles: readonly Tile[], limit: number, after?: Walk): Walk[] {
  const chains: Walk[] = [];
  const take = (walk: Walk): boolean => {
    if (facesForward(walk)) chains.push([...walk]);
    return chains.length < limit;
  };
  const longest = (after ?? longestChain(tiles)).length - 1;
  const hasChain = rememberingOracle();
  for (let length = longest; length > 0 && chains.length < limit; length--) {
    visitWalks(new Graph(tiles), length, length === longest ? after : undefined, hasChain, take);
  }
  return chains;
}

/**
 * Visits the walks of `length` tiles that follow `after`, in lexicographic order, until `visit` returns false.
 * This is backtracking without dead ends (a flashlight search): it takes a step only if the oracle says that the
 * walk can still be completed.
 */
function visitWalks(
  graph: Graph,
  length: number,
  after: Walk | undefined,
  hasChain: Oracle,
  visit: (walk: Walk) => boolean,
): void {
  const walk: number[] = [];

  /**
   * `cursor` is given while the walk so far is a prefix of it. The cursor's own walk was on the page before, and
   * is skipped.
   */
  function extend(cursor: Walk | undefined): boolean {
    if (walk.length > length) return cursor !== undefined || visit(walk);
    const at = walk.at(-1);
    const resumeAt = cursor?.[walk.length] ?? -1;
    for (const next of membersOf(at === undefined ? graph.vertices : graph.neighbours(at))) {
      if (next < resumeAt) continue;
      if (at !== undefined) graph.remove(at, next);
      if (next === resumeAt || hasChain(graph, next, length - walk.length)) {
        walk.push(next);
        if (!extend(next === resumeAt ? cursor : undefined)) return false;
        walk.pop();
      }
      if (at !== undefined) graph.add(at, next);
    }
    return true;
  }

  extend(after);
}

/**
 * Chooses which of a walk and its mirror image is listed. Choosing the one that sorts first would leave billions
 * of consecutive walks to skip. Choosing by a hash spreads them evenly: about one is skipped for each that is
 * listed.
 */
function facesForward(walk: Walk): boolean {
  const mirror = walk.toReversed();
  const firstDifference = walk.map((pips, index) => pips - (mirror[index] ?? pips)).find(Boolean) ?? 0;
  return (hashOf(walk) - hashOf(mirror) || firstDifference) <= 0;
}

function hashOf(walk: Walk): number {
  let hash = 1;
  for (const pips of walk) {
    hash = Math.imul(hash + pips + 1, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
