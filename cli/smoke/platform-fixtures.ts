// The API deletes no player, no match and no game that was played. So these are made once, and found again.
import { randomBytes } from 'node:crypto';
import { type Api, ApiError, answerOf, idempotent } from '../../client/client.ts';
import type { Trial } from './trial.ts';

export const GAME = {
  reference: 'SMOKETEST0',
  name: 'GameOn smoke test',
  url: 'https://smoke-test.invalid/',
};
export const GAME_PATH = { reference: GAME.reference };
export const SCORE = 7;

export async function provideGame(api: Api): Promise<void> {
  const game = await answerOf(api.GET('/v1/games/{reference}', { params: { path: GAME_PATH } })).catch(
    (error: unknown) => {
      if (!(error instanceof ApiError) || error.problem?.code !== 'game_not_found') throw error;
      return answerOf(api.POST('/v1/games', { body: GAME }));
    },
  );
  if (game.url !== GAME.url) {
    throw new Error(`The game ${GAME.reference} is not the smoke test's, so it was left alone.`);
  }
}

/** Finds the player by the match, which only a key can record. Anyone could register a name or an email. */
export async function findPlayer(api: Api): Promise<number | undefined> {
  const params = { path: GAME_PATH, query: { state: 'finished' } } as const;
  const { items } = await answerOf(api.GET('/v1/games/{reference}/matches', { params }));
  return items
    .filter(({ kind, voidedAt }) => kind === 'single' && voidedAt === null)
    .flatMap(({ players }) => players)
    .findLast(({ username }) => username?.startsWith('smoke-test-'))?.playerId;
}

/** A player without a password, and one finished match. */
export async function createPlayer(trial: Trial): Promise<number> {
  const { api } = trial;
  const username = `smoke-test-${randomBytes(4).toString('hex')}`;
  const body = { username, email: `${username}@smoke-test.invalid`, region: await provideRegion(api) };
  const { id } = await answerOf(api.POST('/v1/players', { body }));
  try {
    await answerOf(
      api.POST('/v1/games/{reference}/matches', {
        params: { path: GAME_PATH, header: idempotent() },
        body: { kind: 'single', difficulty: 1, state: 'finished', players: [{ playerId: id, score: SCORE }] },
      }),
    );
  } catch (error) {
    trial.afterwards('erase the player, whom no later run could find', () =>
      answerOf(api.DELETE('/v1/players/{id}', { params: { path: { id } } })),
    );
    throw error;
  }
  return id;
}

/** Borrowed where there is one, because a region of our own is offered to everyone who registers. */
async function provideRegion(api: Api): Promise<string> {
  const { items } = await answerOf(api.GET('/v1/regions', { params: { query: { limit: 1 } } }));
  return (items[0] ?? (await answerOf(api.POST('/v1/regions', { body: { name: 'Smoke test' } })))).name;
}
