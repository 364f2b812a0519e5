// What follows from the matches, worked out afresh by the rules in the docs.
import { readAll } from '../client.ts';
import { REGIONS } from '../play/fixtures.ts';
import { byKey, differences, sum } from './compare.ts';
import { finished, standingsOf } from './replay.ts';

export async function totals({ history, query }) {
  const rows = await query(`
    select g.reference || ' ' || player_id as key, matches, points, best, rating
    from platform.player_games join platform.games g on g.id = game_id`);
  const expected = standingsOf(history)
    .filter(({ matches, rating }) => matches > 0 || rating !== null)
    .map(({ key, matches, points, best, rating }) => [key, { matches, points, best, rating }]);
  return differences(expected, byKey(rows));
}

export async function ranks({ history, admin }) {
  const players = new Map(history.players.map((player) => [player.id, player]));
  const standings = standingsOf(history).filter(({ playerId }) => players.get(playerId).state === 'active');
  const lines = [];
  for (const game of history.games) {
    for (const by of ['points', 'best', 'rating']) {
      for (const region of [undefined, ...REGIONS]) {
        const ranked = standings
          .filter((each) => each.game === game && (by === 'points' ? each.matches > 0 : each[by] !== null))
          .filter(({ playerId }) => !region || players.get(playerId).region === region)
          .map((each) => ({ playerId: each.playerId, value: each[by] }))
          .sort((a, b) => b.value - a.value || a.playerId - b.playerId);
        const rankOf = (value) => 1 + ranked.findIndex((other) => other.value === value);
        const path = `/games/${game}/leaderboard?by=${by}${region ? `&region=${region}` : ''}`;
        const entry = ({ playerId, value, rank = rankOf(value) }, row) => [
          `${path} row ${row + 1}`,
          { playerId, value, rank },
        ];
        lines.push(...differences(ranked.map(entry), (await readAll(admin, path)).map(entry)));
      }
    }
  }
  return lines;
}

/** Whether a match that was later voided earned a badge depends on an order that no client saw. */
export async function badges({ history, query }) {
  const stored = await query(`
    select b.name as key, g.reference as game, threshold from platform.badges b join platform.games g on g.id = game_id`);
  const awards = await query(`
    select name || ' for ' || player_id as award from platform.player_badges join platform.badges b on b.id = badge_id`);
  const held = new Set(awards.map(({ award }) => award));
  const standings = standingsOf(history);
  const awardsIf = (reaches) =>
    history.badges.flatMap(({ game, name, threshold }) =>
      standings
        .filter((each) => each.game === game && reaches(each, threshold))
        .map(({ playerId }) => `${name} for ${playerId}`),
    );
  const due = awardsIf(({ matches, points }, threshold) => matches > 0 && points >= threshold);
  const possible = new Set(awardsIf(({ everScored }, threshold) => everScored >= threshold));
  return [
    ...differences(
      history.badges.map(({ name, ...rest }) => [name, rest]),
      byKey(stored),
    ),
    ...due.filter((award) => !held.has(award)).map((award) => `${award} is missing`),
    ...[...held].filter((award) => !possible.has(award)).map((award) => `${award} was not earned`),
  ];
}

export async function statistics({ history, query }) {
  const standings = standingsOf(history).filter(({ matches }) => matches > 0);
  const pointsOf = (some) => sum(some.map(({ points }) => points));
  const ofPlayers = history.players.map(({ id }) => {
    const own = standings.filter(({ playerId }) => playerId === id);
    return [
      `player ${id}`,
      { matches: sum(own.map(({ matches }) => matches)), spread: own.length, points: pointsOf(own) },
    ];
  });
  const ofGames = history.games.map((game) => {
    const own = standings.filter((each) => each.game === game);
    const matches = finished(history).filter((match) => match.game === game && !match.isVoid).length;
    return [game, { matches, spread: own.length, points: pointsOf(own) }];
  });
  const rows = await query(`
    select 'player ' || player_id as key, matches, games as spread, points from platform.player_statistics
    union all
    select reference, matches, players, points from platform.game_statistics join platform.games on id = game_id`);
  const isNotBlank = ([, figures]) => Object.values(figures).some(Boolean);
  return differences([...ofPlayers, ...ofGames].filter(isNotBlank), byKey(rows).filter(isNotBlank));
}
