import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createKey } from '../../../functions/platform/keys/queries.ts';
import { silentLogger } from '../../../functions/shared/logger.ts';
import { connectPostgres } from '../../../server/database/postgres.ts';
import { freePort } from '../../support/free-port.ts';
import { administer } from '../../support/template.ts';
import {
  CONVERSATIONS,
  deviceOf,
  FRIENDS,
  forEachOf,
  MESSAGE,
  MESSAGES,
  PLAYERS,
  request,
  SAVE,
  SERIAL,
  send,
} from './cast.ts';
import { waitUntilUp } from './servers.ts';

const BUILD = new URL('../../../tools/package/build.ts', import.meta.url);
const SETTINGS = /^(GAMEON_|HOST$)/;
const GAME = '/v1/games/BENCHMARK1';
const SAVE_PATH = `${GAME}/players/me/saves/main`;

const signIn = (proof) => request('POST', '/v1/auth/providers/device', '', { proof });
const score = (board, token) =>
  request('POST', `${GAME}/boards/${board}/scores`, token, `{"score":${SERIAL}}`);

/** `isRight` is given an answer, the player who asked, and the request's serial number. */
const WORKLOADS = {
  'Own profile': {
    requestOf: ({ token }) => request('GET', '/v1/players/me', token),
    isRight: (answer, player) => answer.id === player.id,
  },
  '100 friends': {
    requestOf: ({ token }) => request('GET', '/v1/players/me/friends?limit=100', token),
    isRight: ({ items }) => items.length === FRIENDS,
  },
  'Top 100': {
    requestOf: ({ token }) => request('GET', `${GAME}/boards/read/entries?limit=100`, token),
    isRight: ({ items }) => items.length === 100 && items[99].rank === 100,
  },
  '50 messages': {
    requestOf: ({ token, chat }) => request('GET', `/v1/conversations/${chat}/messages?limit=50`, token),
    isRight: ({ items }) => items.length === MESSAGES && items[0].text === MESSAGE,
  },
  'Write a score': {
    requestOf: ({ token }) => score('written', token),
    isRight: ({ periods }, _, serial) => periods[0].value === serial && periods[0].improved,
  },
  'Read a save': {
    requestOf: ({ token }) => request('GET', SAVE_PATH, token),
    isRight: ({ inventory }) => inventory.length === JSON.parse(SAVE).inventory.length,
  },
  'Write a save': {
    requestOf: ({ token }) => request('PUT', SAVE_PATH, token, SAVE),
    isRight: ({ size, version }) => size === SAVE.length && version > 1,
  },
  'Sign in a new guest': {
    requestOf: () => signIn(deviceOf(SERIAL)),
    isRight: ({ created, accessToken }) => created && accessToken,
  },
  'Sign in a returning guest': {
    requestOf: ({ device }) => signIn(device),
    isRight: (answer, player) => answer.player.id === player.id && answer.accessToken,
  },
  'Send a message': {
    requestOf: ({ token, chat }) =>
      request('POST', `/v1/conversations/${chat}/messages`, token, { text: MESSAGE }),
    isRight: ({ text }) => text === MESSAGE,
  },
  'Record a finished match': {
    requestOf: ({ id, serverKey }) =>
      request('POST', `${GAME}/matches`, serverKey, {
        kind: 'single',
        difficulty: 3,
        state: 'finished',
        players: [{ playerId: id, score: id }],
      }),
    isRight: ({ state }) => state === 'finished',
  },
};

/** `gameon serve` as the package has it, in a process of its own, with default settings but for its log. */
export async function startGameOn({ databaseUrl, defer }) {
  execFileSync(process.execPath, ['--import', 'tsx', fileURLToPath(BUILD)], { stdio: 'inherit' });
  const port = await freePort();
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name));
  const profiles = process.env.BENCH_PROFILE_DIR;
  const child = fork(new URL('../../../dist/cli/main.js', import.meta.url), ['serve'], {
    execArgv: [
      ...['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
      ...(profiles ? ['--cpu-prof', `--cpu-prof-dir=${profiles}`] : []),
    ],
    env: {
      ...Object.fromEntries(inherited),
      PORT: `${port}`,
      DATABASE_URL: databaseUrl,
      GAMEON_LOG_LEVEL: 'warn',
    },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const ended = once(child, 'exit');
  defer(async () => {
    if (child.connected) child.disconnect();
    await ended;
  });
  await waitUntilUp(child, `http://127.0.0.1:${port}/health`);
  return {
    name: 'GameOn',
    port,
    pid: child.pid,
    databaseUrl,
    workloads: WORKLOADS,
    players: await fill(port, databaseUrl),
    async readMemory() {
      child.send('memory');
      return (await once(child, 'message'))[0];
    },
  };
}

async function fill(port, databaseUrl) {
  const database = connectPostgres(databaseUrl, silentLogger);
  const adminKey = await createKey(database, { name: 'Set-up', scopes: ['admin'] }).finally(() =>
    database.destroy(),
  );
  const admin = `Bearer ${adminKey.key}`;
  const call = async (...parts) => (await send(port, request(...parts))).answer;
  await call('POST', '/v1/regions', admin, { name: 'Europe' });
  await call('PUT', '/v1/providers/device', admin, { kind: 'device' });
  await call('POST', '/v1/games', admin, {
    reference: 'BENCHMARK1',
    name: 'Benchmark',
    url: 'https://example.com',
  });
  for (const key of ['read', 'written']) {
    await call('POST', `${GAME}/boards`, admin, { key, name: key, clientScores: true });
  }
  const { key } = await call('POST', '/v1/keys', admin, { name: 'Benchmark', scopes: ['server'] });

  const players = await forEachOf(PLAYERS, async (number) => {
    const device = deviceOf(number);
    const { player, accessToken } = (await send(port, signIn(device))).answer;
    const token = `Bearer ${accessToken}`;
    await send(port, score('read', token));
    await call('PUT', SAVE_PATH, token, SAVE);
    return {
      id: player.id,
      chat: (player.id % CONVERSATIONS) + 1,
      device,
      token,
      serverKey: `Bearer ${key}`,
    };
  });
  await administer(
    databaseUrl,
    `insert into platform.friendships (player_id, other_id, state)
    select id, (id - 1 + step + ${PLAYERS}) % ${PLAYERS} + 1, 'friends'
    from platform.players, generate_series(-${FRIENDS / 2}, ${FRIENDS / 2}) step where step <> 0;

    insert into platform.conversations (name, last_message_number)
    select 'Table ' || n, ${MESSAGES} from generate_series(1, ${CONVERSATIONS}) n;
    insert into platform.conversation_members (conversation_id, player_id)
    select id % ${CONVERSATIONS} + 1, id from platform.players;
    insert into platform.messages (conversation_id, number, sender_id, text, sent_at)
    select conversation_id, row_number() over (partition by conversation_id order by turn), player_id, '${MESSAGE}',
      now() - interval '1 hour'
    from platform.conversation_members, generate_series(1, ${(MESSAGES * CONVERSATIONS) / PLAYERS}) turn`,
  );
  return players;
}
