import { sql } from 'kysely';
import { afterAll, afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { startApi } from '../../support/api.ts';
import { bundle, startFunction } from '../../support/bundles.ts';
import { createDataApiDatabase } from '../../support/database.ts';
import { ok } from '../../support/http.ts';
import { httpEvent, scheduleEvent } from '../../support/lambda-events.ts';
import { dataApiEnvironment, startFakeServices } from '../../support/lambda-services.ts';
import { platformFixtures } from '../../support/platform.ts';
import { boardFixtures } from '../platform/boards/fixtures.ts';
import { startChat } from '../platform/conversations/chats.ts';
import { openMatch, single } from '../platform/matches/bodies.ts';
import { activeGame, gameMaster } from '../rpg/fixtures.ts';

const TIMEOUT_MS = 300_000;
const HOUR = 60;

// The deployed bundles, on a clock that the tests move. `api` only sets up and looks on.
const api = await startApi({}, createDataApiDatabase);
const make = await platformFixtures(api);
const player = await make.player();
const services = await startFakeServices();
const { marker } = services;
const clock = { aheadMs: 0 };
const environment = {
  ...services.environment,
  ...dataApiEnvironment(api.dataApi),
  GAMEON_STATISTICS_FUNCTION: 'statistics',
  GAMEON_KEEP_RPG_DAYS: '2',
  GAMEON_KEEP_DOMINO_DAYS: '3',
};
const platformBundle = bundle('platform');
const platform = await startFunction(platformBundle, environment, clock);
const statistics = await startFunction(bundle('jobs'), environment, clock);
afterAll(() => Promise.all([platform.stop(), statistics.stop()]));

function wait(minutes) {
  clock.aheadMs += minutes * 60_000;
}

async function send(method, path, { key, body, instance = platform } = {}) {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) };
  const event = httpEvent(method, path, { headers, body: JSON.stringify(body), ageMs: -clock.aheadMs });
  return (await instance.invoke(event)).statusCode;
}

function play(game, score, instance = platform) {
  const body = {
    kind: 'single',
    difficulty: 1,
    state: 'finished',
    players: [{ playerId: player.id, score }],
  };
  return send('POST', `${game.path}/matches`, { key: make.server.key, body, instance });
}

/** Fires the schedule, and says whether that touched the database. */
async function tick(remainingMs = TIMEOUT_MS) {
  api.calls.length = 0;
  await statistics.invoke(scheduleEvent(), remainingMs);
  return api.calls.length > 0;
}

async function tickAfter(minutes) {
  wait(minutes);
  return tick();
}

const points = async ({ path }) => (await ok(api.admin.get(`${path}/statistics`))).points;
const isMatch = ({ sql }) => sql?.includes('record_match');

let game = { path: '' };
beforeEach(async () => {
  game = await make.game();
  await tickAfter(HOUR);
  marker.writes.length = 0;
});
afterEach(() => {
  Object.assign(marker, { failures: 0, hangs: false });
  api.dataApi.clearFaults();
});

test('over a day, quiet hours make no database call, and the last match reaches the statistics', async () => {
  const matches = [9 * HOUR + 1, 20 * HOUR + 2, 20 * HOUR + 6, 22 * HOUR + 59];
  const runs = [];
  for (let minute = 0; minute < 24 * HOUR; minute++, wait(1)) {
    if (matches.includes(minute)) expect(await play(game, 10)).toBe(201);
    if (minute % 5 === 0 && (await tick())) runs.push(new Date(minute * 60_000).toISOString().slice(11, 16));
  }
  // 23:00 came so soon after a mark that a write might still have been on its way.
  expect(runs).toEqual(['09:05', '20:05', '20:10', '23:00', '23:05']);
  expect(await points(game)).toBe(40);
});

describe('activity', () => {
  test('is marked once a minute, and the writes in between are not missed', async () => {
    await play(game, 1);
    wait(0.5);
    await tick();
    await play(game, 2);
    expect(marker.writes).toEqual(['activeAt', 'settledAt']);
    await tickAfter(5);
    expect(await points(game)).toBe(3);
  });

  test('is not reading, nor a refused anonymous request', async () => {
    const login = { login: 'nobody', password: 'a wrong password' };
    const statuses = [
      await send('GET', '/v1/regions'),
      await send('GET', game.path, { key: make.server.key }),
      await send('POST', '/v1/games', { body: {} }),
      await send('POST', '/v1/games', { key: 'x'.repeat(40), body: {} }),
      await send('POST', '/v1/auth/login', { body: login }),
      await send('POST', '/v1/nowhere'),
    ];
    expect(statuses).toEqual([200, 200, 401, 401, 401, 404]);
    expect(await tickAfter(5)).toBe(false);
  });

  test('includes an anonymous request that succeeds', async () => {
    expect(await send('POST', '/v1/auth/refresh', { body: { refreshToken: player.refreshToken } })).toBe(200);
    expect(await tickAfter(5)).toBe(true);
  });
});

describe('the statistics get a match', () => {
  test('that commits as late as it can, after a run has passed', async () => {
    await play(game, 1);
    // The mark's last moment, a whole request, and a whole statement.
    await tickAfter((60 + 29 + 45) / 60);
    await make.finishedMatch(game, [player, 6]);
    await tickAfter(5);
    expect(await points(game)).toBe(7);
  });

  test('whose answer was lost', async () => {
    api.dataApi.inject('lost-answer', { when: isMatch });
    expect(await play(game, 8)).toBe(503);
    await tickAfter(5);
    expect(await points(game)).toBe(8);
  });

  test('whose instance was killed as it committed', async () => {
    const doomed = await startFunction(platformBundle, environment, clock);
    onTestFinished(doomed.stop);
    await new Promise((resolve) => {
      const kill = (call) => {
        if (isMatch(call)) resolve(doomed.stop());
        return isMatch(call);
      };
      api.dataApi.inject('lost-answer', { when: kill });
      void play(game, 9, doomed);
    });
    await tickAfter(5);
    expect(await points(game)).toBe(9);
  });

  test('whose first mark failed', async () => {
    marker.failures = 1;
    expect(await play(game, 4)).toBe(201);
    await tickAfter(5);
    expect(await points(game)).toBe(4);
  });

  test('played while the marker was silent, once the instance serves any other request', async () => {
    marker.hangs = true;
    expect(await play(game, 5)).toBe(201);
    marker.hangs = false;
    wait(1);
    await send('GET', '/v1/regions');
    await tickAfter(5);
    expect(await points(game)).toBe(5);
  });
});

describe('with no further activity, the schedule', () => {
  test('repeats a run that failed or ran out of time, and then rests', async () => {
    await play(game, 3);
    wait(5);
    api.dataApi.inject('server-error');
    await expect(tick()).rejects.toThrow('unavailable');
    wait(5);
    await tick(45_000);
    expect([await tickAfter(5), await tickAfter(5)]).toEqual([true, false]);
    expect(await points(game)).toBe(3);
  });

  test('finishes a full rebuild that was cut short', async () => {
    await make.finishedMatch(game, [player, 11]);
    expect(await statistics.invoke({ full: true }, 45_000)).toEqual({ finished: false, steps: 0 });
    expect([await tickAfter(HOUR), await tickAfter(5)]).toEqual([true, false]);
    expect(await points(game)).toBe(11);
  });

  test('runs while the marker cannot be read', async () => {
    marker.failures = 2;
    expect([await tickAfter(5), await tickAfter(5)]).toEqual([true, false]);
  });
});

test.each([{ full: false }, {}, null])(
  'an admin who asks with %j gets a run, however quiet it is',
  async (event) => {
    await make.finishedMatch(game, [player, 12]);
    await statistics.invoke(event, TIMEOUT_MS);
    expect(await points(game)).toBe(12);
  },
);

const query = (text) => sql.raw(text).execute(api.database);

/** Activity, and the run that follows it. */
async function playAndSettle() {
  await play(game, 1);
  await tickAfter(5);
}

test('a run after activity makes eight database calls', async () => {
  await playAndSettle();
  expect(api.calls).toHaveLength(8);
});

describe('an idle deployment', () => {
  const isGone = async (client, path) => (await client.get(path)).status === 404;
  const dueWork = {
    async 'an abandoned match'() {
      const path = await openMatch(api.admin, game, single(player));
      const isDone = async () => (await ok(api.admin.get(path))).voidedAt !== null;
      return { hours: 24, times: ['platform.matches.created_at'], isDone };
    },
    async "a deleted message's text"() {
      const [ana, bo] = await make.players(2);
      const chat = await startChat(ana, bo);
      await ok(ana.post(`${chat.path}/messages`, { text: 'Regrettable' }));
      await ok(ana.delete(`${chat.path}/messages/1`));
      const isDone = async () =>
        (await query('select 1 from platform.messages where text is not null')).rows.length === 0;
      return { hours: 30 * 24, times: ['platform.messages.deleted_at'], isDone };
    },
    async 'the end of a season in which a board has entries'() {
      const { board, season } = boardFixtures(api, make);
      await season(game, -1, 10);
      await ok((await board(game, { periods: ['season'] })).submit(player, 1));
      const isDone = async () =>
        (await query('select 1 from platform.closed_periods where is_settled')).rows.length > 0;
      return { hours: 10, times: ['platform.seasons.starts_at', 'platform.seasons.ends_at'], isDone };
    },
    async 'a finished RPG game'() {
      const { host, path } = await activeGame(api);
      await ok(host.post(`${path}/finish`));
      return { hours: 48, times: ['rpg.game.finished_at'], isDone: () => isGone(gameMaster(api), path) };
    },
    async 'an unused domino set'() {
      const { id } = await ok(api.anonymous.post('/v1/domino/sets', { count: 3 }));
      const isDone = () => isGone(api.anonymous, `/v1/domino/sets/${id}`);
      return { hours: 72, times: ['domino.sets.last_used_at'], isDone };
    },
  };

  /** The database's clock cannot be moved, so its rows are made older. */
  async function age(times, minutes) {
    wait(minutes);
    for (const [, table, column] of times.map((time) => /(.+)\.(\w+)/.exec(time))) {
      await query(`update ${table} set ${column} = ${column} - interval '${minutes} minutes'`);
    }
  }

  test.each(Object.keys(dueWork))('wakes once for %s, when that is due', async (kind) => {
    const { hours, times, isDone } = await dueWork[kind]();
    await playAndSettle();
    await age(times, hours * HOUR - 5);
    expect([await tick(), await isDone()]).toEqual([false, false]);
    await age(times, 10);
    expect([await tick(), await isDone()]).toEqual([true, true]);
    expect([await tickAfter(5), await tickAfter(1000 * 24 * HOUR)]).toEqual([false, false]);
  });

  test('does not wake for a match that was finished in time', async () => {
    const path = await openMatch(api.admin, game, single(player, { state: 'in_progress' }));
    await playAndSettle();
    const body = { state: 'finished' };
    expect(await send('PUT', `${path}/state`, { key: make.server.key, body })).toBe(200);
    expect([await tickAfter(5), await tickAfter(25 * HOUR)]).toEqual([true, false]);
  });

  test('does not wake for housekeeping', async () => {
    await make.player();
    await playAndSettle();
    await query(`update platform.refresh_tokens set expires_at = now() - interval '1 day'`);
    expect(await tickAfter(1000 * 24 * HOUR)).toBe(false);
    await playAndSettle();
    expect((await query('select 1 from platform.refresh_tokens')).rows).toEqual([]);
  });
});

describe.each([
  ['badges', 'backfill_badges'],
  ['expired-sign-ins', 'prune_sign_ins'],
])('while the job %s always fails', (name, routine) => {
  const mend = () => query(`alter function platform.broken rename to ${routine}`);
  const fails = () =>
    tick().then(
      () => false,
      () => true,
    );
  beforeEach(() => query(`alter function platform.${routine} rename to broken`).then(() => {}));

  test('the others run, and the invocation ends in an error that names it', async () => {
    onTestFinished(mend);
    const abandoned = await openMatch(api.admin, game, single(player));
    await query(`update platform.matches set created_at = now() - interval '25 hours'`);
    await play(game, 6);
    await expect(tickAfter(5)).rejects.toThrow(new RegExp(`^Jobs failed: ${name} \\(`));
    expect(await points(game)).toBe(6);
    expect((await ok(api.admin.get(abandoned))).voidedAt).not.toBeNull();
    expect(statistics.output()).toMatch(new RegExp(`"message":"job failed".*"job":"${name}"`));
  });

  test('an idle deployment retries ever more rarely, and rests once it is mended', async () => {
    await play(game, 1);
    wait(5);
    // The schedule's attempt, and Lambda's two retries.
    expect([await fails(), await fails(), await fails()]).toEqual([true, true, true]);
    for (const minutes of [15, HOUR, 4 * HOUR, 24 * HOUR, 24 * HOUR]) {
      expect(await tickAfter(minutes - 2)).toBe(false);
      wait(2);
      expect(await fails()).toBe(true);
    }
    await mend();
    expect([await tickAfter(24 * HOUR), await tickAfter(100 * HOUR)]).toEqual([true, false]);
  });
});

test('a job that is asked for by name runs alone, and the schedule then does the rest', async () => {
  await make.finishedMatch(game, [player, 13]);
  expect(await statistics.invoke({ only: ['badges'] }, TIMEOUT_MS)).toEqual({ finished: true, steps: 1 });
  expect(await points(game)).toBe(0);
  await tickAfter(5);
  expect(await points(game)).toBe(13);
  await expect(statistics.invoke({ only: ['bagdes'] }, TIMEOUT_MS)).rejects.toThrow('no job named "bagdes"');
});

describe('a GET that writes', () => {
  async function queued() {
    const path = `${game.path}/queue/${(await make.player()).id}`;
    await ok(api.admin.put(path, { size: 2 }));
    return () => send('GET', path, { key: make.server.key });
  }

  test('marks activity', async () => {
    const poll = await queued();
    wait(1);
    expect(await poll()).toBe(200);
    expect(await tickAfter(5)).toBe(true);
  });

  test('is not sent again when its answer is lost, as a GET that only reads is', async () => {
    const poll = await queued();
    api.dataApi.inject('lost-answer', { when: ({ sql }) => sql?.includes('seek_match') });
    expect(await poll()).toBe(503);
    api.dataApi.inject('lost-answer', { when: ({ sql }) => sql?.includes('read_player') });
    expect(await send('GET', `/v1/players/${player.id}`, { key: make.server.key })).toBe(200);
  });
});
