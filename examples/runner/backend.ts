// All that Dusk Runner asks of GameOn.
import { createSession, type Schemas } from 'gameon-client';

interface Progress {
  readonly runs: number;
  readonly best: number;
  readonly skin?: string;
}
const NO_PROGRESS: Progress = { runs: 0, best: 0 };

export const session = createSession({ url: location.origin, storage: localStorage });
const game = session.game('DUSKRUNNER');

/** Continues as whoever played here last, or else as a new guest. */
export const start = (): Promise<Schemas['Player']> => session.start({ region: 'Europe' });

export interface Standing {
  readonly progress: Progress;
  readonly balances: Record<string, number>;
  readonly offers: Schemas['Offer'][];
  readonly badges: Schemas['BadgeProgress'][];
  readonly day: Schemas['BoardEntry'][];
  readonly all: Schemas['BoardEntry'][];
}

export async function readStanding(): Promise<Standing> {
  const [progress = NO_PROGRESS, balances, offers, badges, day, all] = await Promise.all([
    game.load<Progress>('progress'),
    game.balances(),
    game.offers(),
    game.badges(),
    readBoard('day'),
    readBoard('all'),
  ]);
  return { progress, balances, offers, badges, day, all };
}

/** The best seven, and the player's own place if it is lower. */
async function readBoard(period: 'day' | 'all'): Promise<Schemas['BoardEntry'][]> {
  const { items, nextCursor } = await game.board('distance', { period, limit: 7 });
  if (!nextCursor || items.some(({ playerId }) => playerId === session.player?.id)) return items;
  // This is refused for a player who has not run yet.
  const own = await game.board('distance', { period, around: 'me', limit: 1 }).catch(() => undefined);
  return [...items, ...(own?.items ?? [])];
}

export async function finishRun(metres: number, coins: number): Promise<void> {
  await Promise.all([
    game.submitScore('distance', metres),
    // Badges wait on these two counters, so the server awards and pushes them.
    game.earn({ coins, metres, runs: 1 }),
    game.update<Progress>('progress', (old = NO_PROGRESS) => ({
      ...old,
      runs: old.runs + 1,
      best: Math.max(old.best, metres),
    })),
  ]);
}

export async function wear(skin: string, isOwned: boolean): Promise<void> {
  if (!isOwned) await game.buy(skin);
  await game.update<Progress>('progress', (old = NO_PROGRESS) => ({ ...old, skin }));
}

export async function rename(displayName: string): Promise<void> {
  await session.call('PATCH', '/v1/players/{id}', { params: { path: { id: 'me' } }, body: { displayName } });
  await session.resume();
}
