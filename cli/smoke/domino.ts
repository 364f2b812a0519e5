import { type Api, answerOf } from '../../client/client.ts';
import { readList } from './lists.ts';
import { expectEqual, type Trial } from './trial.ts';

/** More chains than a search stores, so that the search function computes the last pages every time. */
const SET = { tiles: '0-0 0-1 0-2 0-3 0-4 1-2 1-3 1-4 2-2', chains: 1074, longestLength: 9 };
/** The history is public, and may be long. */
const HISTORY_PAGES = 10;
/** Enough for the set, and an end to a list that never ends. */
const CHAIN_PAGES = 20;

export async function tryDomino(trial: Trial): Promise<void> {
  const { api } = trial;
  const id = await trial.step(
    'find or run a search of nine tiles',
    async () => (await findSearch(api)) ?? runSearch(api),
  );
  await trial.step('list its chains, the last from the search function', async () => {
    const chains = await readList(
      (query) => answerOf(api.GET('/v1/domino/searches/{id}/chains', { params: { path: { id }, query } })),
      CHAIN_PAGES,
    );
    expectEqual('the number of chains', new Set(chains.map(({ tiles }) => String(tiles))).size, SET.chains);
    expectEqual('the length of the first', chains[0]?.length, SET.longestLength);
  });
}

/** Searches cannot be deleted. One with the same figures serves, whoever ran it, since it is only read. */
async function findSearch(api: Api): Promise<number | undefined> {
  const history = await readList(
    (query) => answerOf(api.GET('/v1/domino/searches', { params: { query } })),
    HISTORY_PAGES,
  );
  return history.find(
    ({ total, longestLength }) => total === String(SET.chains) && longestLength === SET.longestLength,
  )?.id;
}

async function runSearch(api: Api): Promise<number> {
  const params = { path: { id: (await findSet(api)) ?? (await createSet(api)) } };
  const search = await answerOf(api.POST('/v1/domino/sets/{id}/searches', { params, body: { mode: 'all' } }));
  expectEqual('the total', search.total, String(SET.chains));
  return search.id;
}

/** Left by a run whose search failed. */
async function findSet(api: Api): Promise<number | undefined> {
  const sets = await readList(
    (query) => answerOf(api.GET('/v1/domino/sets', { params: { query } })),
    HISTORY_PAGES,
  );
  return sets.find(({ tiles }) => tiles.map((tile) => tile.join('-')).join(' ') === SET.tiles)?.id;
}

async function createSet(api: Api): Promise<number> {
  return (await answerOf(api.POST('/v1/domino/sets', { body: { tiles: SET.tiles } }))).id;
}
