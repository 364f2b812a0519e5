import { type Api, answerOf, type Schemas } from '../../client/client.ts';
import { fold } from '../../functions/shared/fold.ts';
import { EXIT, Failure } from '../terminal.ts';
import { filtered, type PageReader, readItems } from './pages.ts';
import { gamePath, wrongUsage } from './values.ts';

interface Finder<Item> {
  byId(id: number): Promise<Item | undefined>;
  byName(name: string): Promise<Item | undefined>;
}

/** Names can be digits too. Guessing between the two could erase the wrong player. */
async function find<Item extends { id: number }>(
  noun: string,
  text: string,
  finder: Finder<Item>,
): Promise<Item> {
  const [, only, term = ''] = /^(?:(id|name):)?(.*)$/s.exec(text.trim()) ?? [];
  if (fold(term) === '') throw wrongUsage(`Name the ${noun}.`);
  const withId =
    only !== 'name' && /^[1-9]\d{0,14}$/.test(term) ? await finder.byId(Number(term)) : undefined;
  const withName = only === 'id' ? undefined : await finder.byName(term);
  if (withId && withName && withId.id !== withName.id) {
    throw wrongUsage(`"${term}" is one ${noun}'s id and another's name. Write id:${term} or name:${term}.`);
  }
  const found = withId ?? withName;
  if (!found) throw new Failure(EXIT.refused, `There is no ${noun} "${text}".`);
  return found;
}

/** For short lists, which have no search. */
export async function findInList<Item extends { id: number; name: string }>(
  noun: string,
  text: string,
  readPage: PageReader<Item>,
): Promise<Item> {
  const { items } = await readItems(readPage);
  return find(noun, text, {
    byId: async (id) => items.find((item) => item.id === id),
    async byName(name) {
      const named = items.filter((item) => fold(item.name) === fold(name));
      if (named.length <= 1) return named[0];
      throw wrongUsage(
        `Several have the name "${name}". Write one of ${named.map(({ id }) => `id:${id}`).join(', ')}.`,
      );
    },
  });
}

export function findPlayer(api: Api, text: string): Promise<Schemas['Player']> {
  return find('player', text, {
    async byId(id) {
      const request = api.GET('/v1/players/{id}', { params: { path: { id } } });
      return (await request).error?.code === 'player_not_found' ? undefined : answerOf(request);
    },
    async byName(search) {
      // An exact match sorts before every longer name that starts with it.
      const { items } = await answerOf(api.GET('/v1/players', { params: { query: { search, limit: 1 } } }));
      return items.find(({ username, email }) =>
        [username, email].some((name) => fold(name ?? '') === fold(search)),
      );
    },
  });
}

export async function findPlayerId(api: Api, text: string): Promise<number> {
  return (await findPlayer(api, text)).id;
}

export async function playerPath(api: Api, text: string): Promise<{ id: number }> {
  return { id: await findPlayerId(api, text) };
}

/** The path of what a player has in one game. */
export async function holderPath(
  api: Api,
  game: string,
  player: string,
): Promise<{ reference: string; id: number }> {
  return { ...gamePath(game), ...(await playerPath(api, player)) };
}

export function describePlayer({ id, username }: Schemas['Player']): string {
  return `${username ?? 'an erased player'} (id ${id})`;
}

/** The path of a list that can be a game's or a player's. Given both, it is the player's, to filter by `inGame`. */
export async function gameOrPlayer(
  api: Api,
  { game, player }: GameOrPlayer,
): Promise<{ reference: string } | { id: number }> {
  if (player !== undefined) return playerPath(api, player);
  if (game !== undefined) return gamePath(game);
  throw wrongUsage('Give --game, --player or both.');
}

/** Keeps one game's items of a player's list, which the API gives for all games together. */
export async function inGame<Item extends { game: string }>(
  api: Api,
  { game }: GameOrPlayer,
  readPage: PageReader<Item>,
): Promise<PageReader<Item>> {
  if (game === undefined) return readPage;
  const { reference } = await answerOf(
    api.GET('/v1/games/{reference}', { params: { path: gamePath(game) } }),
  );
  return filtered(readPage, (item) => item.game === reference);
}

export interface GameOrPlayer {
  readonly game?: string;
  readonly player?: string;
}

export const GAME_OR_PLAYER = { '--game <game>': 'in this game', '--player <player>': 'of this player' };
