import { createAlarm, type News } from './alarm.ts';
import type { components } from './api.generated.ts';
import type { BodyOf, Call } from './call.ts';
import { hasCode } from './errors.ts';
import { type FollowedMatch, follow, type MatchListeners } from './follow.ts';
import { allPages } from './pages.ts';

type Match = components['schemas']['Match'];

const QUEUE = '/v1/games/{reference}/queue/{playerId}';
/** Each poll keeps the ticket alive, and searches a wider range of ratings. */
const POLL_MS = 3000;

export interface Matches {
  /**
   * Queues, and gives the number of the match: `findMatch({ size: 2 })`. Aborting `signal` leaves the queue and gives
   * undefined, unless a match was made first. Throws `not_queued` if the ticket ends, as when the party changes.
   */
  findMatch(
    ticket: BodyOf<'PUT', typeof QUEUE> & { readonly signal?: AbortSignal },
  ): Promise<number | undefined>;
  /** Starts a private match of these players, in this order, or else of the whole party. Gives its number. */
  startMatch(playerIds?: readonly number[]): Promise<number>;
  /** The player's matches in this game that are in progress, newest first. */
  matches(): Promise<Match[]>;
  /** Tells of a match's turns and changes until it ends, starting from its first turn. */
  follow(number: number, listeners: MatchListeners): FollowedMatch;
}

export function createMatches(call: Call, reference: string, news: News): Matches {
  const own = { params: { path: { reference, playerId: 'me' } } } as const;

  async function matches(): Promise<Match[]> {
    const all = await allPages((page) =>
      call('GET', '/v1/players/{id}/matches', {
        params: { path: { id: 'me' }, query: { ...page, state: 'in_progress' } },
      }),
    );
    return all.filter(({ game }) => game === reference);
  }

  const newestPublicMatch = async (): Promise<number> =>
    (await matches()).find((match) => !match.private && match.kind === 'multiplayer')?.number ?? 0;

  return {
    matches,
    follow: (number, listeners) => follow(call, { reference, number }, news, listeners),

    async startMatch(playerIds = []) {
      const { number } = await call('POST', '/v1/games/{reference}/matches', {
        params: { path: { reference } },
        body: { kind: 'multiplayer', players: playerIds.map((playerId) => ({ playerId })) },
      });
      return number;
    },

    async findMatch({ signal, ...body }) {
      // Deleting a ticket says nothing of a match that has just started. The player would lose that match on time, so
      // after leaving we look for one that was not there before.
      const before = await newestPublicMatch();
      if (signal?.aborted) return undefined;
      const alarm = createAlarm(news, (ring) => [news.on('match.found', ring)]);
      signal?.addEventListener('abort', alarm.ring);
      try {
        let { match } = await call('PUT', QUEUE, { ...own, body });
        if (match === before) {
          // The server took this for a repeat of the last search, but the player wants one more match.
          await call('DELETE', QUEUE, own);
          ({ match } = await call('PUT', QUEUE, { ...own, body }));
        }
        while (!match) {
          if (signal?.aborted) return await leave();
          await alarm.sleep(POLL_MS);
          if (!signal?.aborted) ({ match } = await call('GET', QUEUE, own));
        }
        return match;
      } finally {
        signal?.removeEventListener('abort', alarm.ring);
        alarm.stop();
      }

      async function leave(): Promise<number | undefined> {
        try {
          await call('DELETE', QUEUE, own);
        } catch (error) {
          if (!hasCode(error, 'already_matched')) throw error;
          return (await call('GET', QUEUE, own)).match ?? undefined;
        }
        const newest = await newestPublicMatch();
        return newest > before ? newest : undefined;
      }
    },
  };
}
