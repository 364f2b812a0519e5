import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApi } from '../../../support/api.ts';
import { times } from '../../../support/crowd.ts';
import { ok } from '../../../support/http.ts';
import { startSlowInstance } from '../../../support/overlap.ts';
import { platformFixtures } from '../../../support/platform.ts';
import { run } from '../../jobs/fixtures.ts';
import { dayFixtures, daysAgo } from './fixtures.ts';
import { figuresOf } from './model.ts';

const api = await startApi();
const make = await platformFixtures(api);
const { game: newGame, match, otherPlay, runJob, read } = dayFixtures(api, make);
const slow = await startSlowInstance(api);
const only = ['daily-figures'];

test('writers beside two runs of the job, one of which rebuilds, lose nothing', async () => {
  const [game, players] = [await newGame(), await make.players(8)];
  const days = times(4, (index) => daysAgo(3 - index));
  const history = { plays: [], matches: [], purchases: [] };

  async function play(player, index) {
    const rival = players[(index + 1) % players.length];
    const day = days[1 + (index % 2)];
    const [voided] = await Promise.all([
      match(game, `${days[0]}T12:00:00Z`, player, rival),
      match(game, `${day}T12:00:00Z`, rival, player),
      ok(api.admin.post(`${game.path}/purchases`, { playerId: player.id, price: '0.10' })),
      ...otherPlay.map((write) => write(game, player)),
    ]);
    await ok(api.admin.delete(voided.path));
    history.matches.push({ day });
    history.purchases.push({ day: days[3], currency: 'USD', cents: 10 });
    history.plays.push({ day, playerId: player.id }, { day, playerId: rival.id });
    history.plays.push({ day: days[3], playerId: player.id });
  }
  let isWriting = true;
  const runs = [false, true].map(async (full) => {
    while (isWriting) await runJob({ full, batchSize: 3 });
  });
  await Promise.all([...runs, Promise.all(players.map(play)).finally(() => (isWriting = false))]);

  await runJob();
  expect(await read(game, `from=${days[0]}`)).toEqual(figuresOf(days, history));
});

test('a score waits for neither the job nor another player, and one that commits late is counted', async () => {
  const [game, [ana, rui, eva]] = [await newGame(), await make.players(3)];
  await otherPlay[0](game, ana);
  let isAnswered = false;
  await slow.overlap(
    async () => {
      await run(slow.database, { only, full: true });
      await slow.send('POST', `${game.path}/boards/top/scores`, { playerId: rui.id, score: 1 })();
    },
    () => Promise.all([ana, eva].map((player) => otherPlay[0](game, player))).then(() => (isAnswered = true)),
    () => expect(isAnswered).toBe(true),
  );
  await runJob();
  expect(await read(game, 'from=today')).toMatchObject([{ players: 3, newPlayers: 3 }]);
});

test('a match that is voided while the backfill counts it is taken off again', async () => {
  const game = await make.game();
  const played = await match(game, undefined, await make.player());
  for (const table of ['player_days', 'match_days', 'day_changes']) {
    await sql`delete from ${sql.table(`platform.${table}`)}
      where game_id = platform.game_id(${game.reference})`.execute(api.database);
  }
  await slow.overlap(
    () => sql`select platform.backfill_match_days(0, 1000)`.execute(slow.database),
    () => ok(api.admin.delete(played.path)),
  );
  await runJob();
  expect(await read(game, 'from=today')).toMatchObject([{ players: 0, newPlayers: 0, matches: 0 }]);
});
