import assert from 'node:assert/strict';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { smoke } from '../../cli/smoke/smoke-command.ts';
import { answerOf, connect } from '../../client/client.ts';
import { copyAsNextRelease } from './next-release.ts';
import { tryPush } from './push.ts';
import { until } from './until.ts';

const APP = `node --import tsx "${fileURLToPath(new URL('app.ts', import.meta.url))}"`;
const GAME = { params: { path: { reference: 'DEPLOYTEST' } } };
const ACCOUNT = { email: 'ada@example.com', username: 'Ada', password: 'a long password', region: 'Europe' };
const SCORE = 42;

export async function runScenario({ miniStack, emulator, cluster, folder, signal, step }) {
  const context = { ...(await cluster.publish()), statisticsMinutes: 1 };
  await step('cdk bootstrap', () => emulator.bootstrap({ signal }));
  const first = await step('cdk deploy', () => emulator.deploy(cdkArguments(context), { signal }));
  const api = connect(first.url, first.key);

  await step('the owner has migrated the database, which holds no demo data', async () => {
    assert.deepEqual(new Set(cluster.callers.splice(0)), new Set([cluster.ownerRole]));
    assert.deepEqual((await answerOf(api.GET('/v1/games'))).items, []);
  });
  await step("the console's page and its gzipped script come through the gateway", async () => {
    const page = await (await fetch(`${first.url}/console/players`)).text();
    const script = await fetch(first.url + /src="([^"]+)"/.exec(page)?.[1]);
    assert.match(await script.text(), /Sign in to the console/);
  });
  const session = await step('a player registers', async () => {
    await answerOf(api.POST('/v1/regions', { body: { name: ACCOUNT.region } }));
    return answerOf(api.POST('/v1/auth/register', { body: ACCOUNT }));
  });
  await step('the smoke test passes, on a cluster that has to wake', () => {
    cluster.dataApi.inject('resuming');
    return smoke(first);
  });
  await step('a player receives a frame over the WebSocket API', () =>
    tryPush({ api, url: first.url, session, cluster, signal }),
  );
  await step('every function but migrate uses the restricted role', async () => {
    assert.deepEqual(new Set(cluster.callers), new Set([cluster.appRole]));
  });

  // Nothing asks for a statistics run from here on. The second deployment fills the schedule's minute.
  await step('the player finishes a match', () => recordMatch(api, session.player.id));
  const changed = { ...context, openRegistration: false, modules: 'platform,domino' };
  const second = await step('cdk deploy, with a new migration, a changed setting and a module less', () =>
    emulator.deploy(cdkArguments(changed), { project: copyAsNextRelease(join(folder, 'next')), signal }),
  );
  await step('all three changes have taken effect', async () => {
    const migrated = await cluster.query('select distinct next_release from platform.games');
    assert.deepEqual(migrated, [{ next_release: true }]);
    const body = { ...ACCOUNT, email: 'bo@example.com', username: 'Bo' };
    assert.equal((await api.POST('/v1/auth/register', { body })).error?.code, 'registration_closed');
    assert.equal((await api.GET('/v1/rpg/campaigns')).response.status, 404);
  });
  await step('the address, the admin key, the session and the match are as they were', async () => {
    assert.deepEqual(second, first);
    const player = connect(second.url, session.accessToken);
    const { items } = await answerOf(player.GET('/v1/games/{reference}/matches', GAME));
    assert.deepEqual(
      items.map(({ players }) => players),
      [
        [
          {
            playerId: session.player.id,
            username: ACCOUNT.username,
            displayName: null,
            score: SCORE,
            team: null,
            forfeited: false,
            reported: false,
          },
        ],
      ],
    );
  });
  await step('the migrate function can be invoked directly', () => emulator.migrate(second));
  await step('the schedule runs the jobs function, which counts the match', () =>
    until('the schedule', 150, signal, async () => {
      if (!/EventBridge \S+ Lambda \S*Statistics/.test(miniStack.log())) return false;
      return (await answerOf(api.GET('/v1/games/{reference}/statistics', GAME))).points === SCORE;
    }),
  );
  await step('the smoke test passes again', () => smoke(second));
}

function cdkArguments(context) {
  const pairs = Object.entries(context).flatMap(([name, value]) => ['--context', `${name}=${value}`]);
  return ['--app', APP, '--progress', 'errors-only', ...pairs];
}

async function recordMatch(api, playerId) {
  const game = { ...GAME.params.path, name: 'Deploy test', url: 'https://example.com/' };
  await answerOf(api.POST('/v1/games', { body: game }));
  const body = { kind: 'single', difficulty: 1, state: 'finished', players: [{ playerId, score: SCORE }] };
  await answerOf(api.POST('/v1/games/{reference}/matches', { ...GAME, body }));
}
