import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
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

/** The client key that Nakama has unless it is given another. */
const CLIENT = `Basic ${btoa('defaultkey:')}`;
const GROUP_CHAT = 3;
const SAVE_ID = { collection: 'saves', key: 'main' };

const signIn = (id) => request('POST', '/v2/account/authenticate/device?create=true', CLIENT, { id });
const score = (board, token) => request('POST', `/v2/leaderboard/${board}`, token, { score: SERIAL });
const save = (token) => request('PUT', '/v2/storage', token, { objects: [{ ...SAVE_ID, value: SAVE }] });
const idIn = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url')).uid;

/** The counterparts of those in gameon.ts. */
const WORKLOADS = {
  'Own profile': {
    requestOf: ({ token }) => request('GET', '/v2/account', token),
    isRight: ({ user }, player) => user.id === player.id,
  },
  '100 friends': {
    requestOf: ({ token }) => request('GET', '/v2/friend?limit=100&state=0', token),
    isRight: ({ friends }) => friends.length === FRIENDS,
  },
  'Top 100': {
    requestOf: ({ token }) => request('GET', '/v2/leaderboard/read?limit=100', token),
    isRight: ({ records }) => records.length === 100 && records[99].rank === '100',
  },
  '50 messages': {
    requestOf: ({ token, chat }) =>
      request('GET', `/v2/channel/${GROUP_CHAT}.${chat}..?limit=50&forward=false`, token),
    isRight: ({ messages }) =>
      messages.length === MESSAGES && JSON.parse(messages[0].content).text === MESSAGE,
  },
  'Write a score': {
    requestOf: ({ token }) => score('written', token),
    isRight: (record, _, serial) => record.score === `${serial}`,
  },
  'Read a save': {
    requestOf: ({ id, token }) =>
      request('POST', '/v2/storage', token, { object_ids: [{ ...SAVE_ID, user_id: id }] }),
    isRight: ({ objects }) =>
      JSON.parse(objects[0].value).inventory.length === JSON.parse(SAVE).inventory.length,
  },
  'Write a save': {
    requestOf: ({ token }) => save(token),
    isRight: ({ acks }, player) => acks[0].user_id === player.id && acks[0].version,
  },
  'Sign in a new guest': {
    requestOf: () => signIn(deviceOf(SERIAL)),
    isRight: ({ created, token }) => created && token,
  },
  'Sign in a returning guest': {
    requestOf: ({ device }) => signIn(device),
    isRight: ({ token }, player) => idIn(token) === player.id,
  },
};

/** The binary at NAKAMA_BIN, on loopback and without telemetry. Its tokens outlast the run. */
export async function startNakama({ databaseUrl, folder, defer }) {
  const binary = process.env.NAKAMA_BIN;
  const options = { cwd: folder, env: { ...process.env, NAKAMA_TELEMETRY: '0' } };
  const common = ['--database.address', databaseUrl.replace(/^\w+:\/\//, ''), '--logger.level', 'warn'];
  await promisify(execFile)(binary, ['migrate', 'up', ...common], options);
  // It reads these as it starts. By default a board keeps the best score, puts the highest first, and has ranks.
  await administer(databaseUrl, `insert into leaderboard (id) values ('read'), ('written')`);

  // Its gRPC listeners take the same addresses, and the ports 1 below the API's and 3 below the console's.
  const port = await freePort([-1, 1, -2]);
  const flags = {
    data_dir: folder,
    'socket.address': '127.0.0.1',
    'socket.port': port,
    'console.address': '127.0.0.1',
    'console.port': port + 1,
    'session.token_expiry_sec': 3000,
  };
  const child = spawn(
    binary,
    [...common, ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`)],
    { ...options, stdio: ['ignore', process.stderr, 'inherit'] },
  );
  const ended = once(child, 'exit');
  defer(async () => {
    child.kill();
    await ended;
  });
  await waitUntilUp(child, `http://127.0.0.1:${port}/healthcheck`);
  const players = await fill(port, databaseUrl);
  return { name: 'Nakama', port, pid: child.pid, databaseUrl, workloads: WORKLOADS, players };
}

async function fill(port, databaseUrl) {
  const call = async (...parts) => (await send(port, request(...parts))).answer;
  const players = await forEachOf(PLAYERS, async (number) => {
    const device = deviceOf(number);
    const token = `Bearer ${(await send(port, signIn(device))).answer.token}`;
    await send(port, score('read', token));
    await send(port, save(token));
    return { id: idIn(token), device, token };
  });
  // A group's chat is, like a conversation, only for its members.
  await forEachOf(CONVERSATIONS, async (number) => {
    const [founder, ...others] = players.filter((_, index) => index % CONVERSATIONS === number);
    const { id } = await call('POST', '/v2/group', founder.token, { name: `Table ${number}`, open: true });
    for (const { token } of others) await call('POST', `/v2/group/${id}/join`, token);
    for (const member of [founder, ...others]) member.chat = id;
  });
  await administer(
    databaseUrl,
    `with listed as (select user_id as id, row_number() over () - 1 as n from user_device)
    insert into user_edge (source_id, position, destination_id, state)
    select one.id, other.n, other.id, 0
    from listed one cross join generate_series(-${FRIENDS / 2}, ${FRIENDS / 2}) step
    join listed other on other.n = (one.n + step + ${PLAYERS}) % ${PLAYERS}
    where step <> 0 order by one.n;

    truncate message;
    insert into message (id, sender_id, username, stream_mode, stream_subject, stream_descriptor, stream_label, content)
    select gen_random_uuid(), users.id, username, ${GROUP_CHAT}, groups.id, '00000000-0000-0000-0000-000000000000', '',
      jsonb_build_object('text', '${MESSAGE}')
    from groups join group_edge on source_id = groups.id join users on users.id = destination_id,
      generate_series(1, ${(MESSAGES * CONVERSATIONS) / PLAYERS})`,
  );
  return players;
}
