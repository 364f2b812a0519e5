import { ok } from '../../../support/http.ts';
import { boardFixtures } from './fixtures.ts';

export function boardSamples(api, make) {
  const { board } = boardFixtures(api, make);
  async function played(owner) {
    const made = await board(await make.game(), { clientScores: true, periods: ['day', 'all'] });
    await ok(made.submit(owner, 10));
    return made.path;
  }
  const READERS = 'player server admin';
  return {
    createBoard: {
      who: 'admin',
      prepare: async () => [`${(await make.game()).path}/boards`, { key: 'laps', name: 'Laps' }],
    },
    listBoards: { who: READERS, prepare: async (owner) => [(await played(owner)).replace(/\/[^/]+$/, '')] },
    getBoard: { who: READERS, prepare: async (owner) => [await played(owner)] },
    updateBoard: { who: 'admin', prepare: async (owner) => [await played(owner), { name: 'Renamed' }] },
    deleteBoard: { who: 'admin', prepare: async (owner) => [await played(owner)] },
    submitScore: {
      who: 'owner server admin',
      prepare: async (owner) => [`${await played(owner)}/scores`, { playerId: owner.id, score: 20 }],
    },
    listEntries: {
      who: READERS,
      prepare: async (owner) => [`${await played(owner)}/entries?around=${owner.id}`],
    },
    listPlayerEntries: {
      who: 'owner server admin',
      prepare: async (owner) => [(await played(owner)).replace(/boards\/.+$/, `players/${owner.id}/entries`)],
    },
    deleteEntries: {
      who: 'support admin',
      prepare: async (owner) => [`${await played(owner)}/entries/${owner.id}`],
    },
  };
}
