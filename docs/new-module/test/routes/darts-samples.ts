import { ok } from '../support/http.ts';

export function dartsSamples() {
  const request = ['/v1/darts/throws', { round: 1 }];
  return {
    createDartsThrow: { who: 'player', prepare: () => request },
    getDartsThrow: {
      who: 'player server admin',
      prepare: async (owner) => [`/v1/darts/throws/${(await ok(owner.post(...request))).id}`],
    },
  };
}
