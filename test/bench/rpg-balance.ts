import { DEMO_CAMPAIGN, LONG_CAMPAIGN } from '../../schema/demo/rpg.ts';
import { playToEnd, recruit } from '../functions/rpg/party/play.ts';
import { pureGame } from '../functions/rpg/party/pure-game.ts';
import { median, printTable } from './report.ts';

const GAMES = 12;
const ANSWERS = [[/^Strike/], [/leave the coast dark/], [/lantern there/, /leave the coast dark/]];
const SETUPS = [
  [DEMO_CAMPAIGN, undefined],
  [DEMO_CAMPAIGN, 'all'],
  [LONG_CAMPAIGN, undefined],
];

/** For each turn that a character took, whether it did nothing in it but walk or wait. */
function idleTurns(log, characterIds) {
  const turns = [];
  let isIdle = true;
  for (const { type, kind, actorId } of log) {
    if (type === 'turn_ended') turns.push(isIdle);
    if (type === 'turn_started' || kind === 'fight_began') isIdle = true;
    else if (characterIds.includes(actorId) && !['moved', 'event_fired'].includes(type)) isIdle = false;
  }
  return turns;
}

async function rowFor(campaign, rules, size, count = GAMES) {
  const games = [];
  for (let seed = 0; seed < count; seed++) {
    const members = recruit(campaign, size, seed);
    const game = pureGame(campaign, members, String(seed), rules);
    // The classes come round every three seeds, so the endings go at another pace.
    const end = await playToEnd(
      game,
      members[0].discordId,
      ANSWERS[(seed + Math.floor(seed / 3)) % ANSWERS.length],
    );
    const ids = end.party.map(({ entityId }) => entityId);
    const deaths = game.log.filter(({ type, actorId }) => type === 'died' && ids.includes(actorId)).length;
    games.push({ ...end, deaths, turns: idleTurns(game.log, ids) });
  }
  const turns = games.flatMap((game) => game.turns);
  return {
    Players: size,
    Won: games.filter(({ ending }) => ending === 'victory').length,
    Lost: games.filter(({ ending }) => ending === 'defeat').length,
    Deaths: games.reduce((sum, { deaths }) => sum + deaths, 0),
    'Median turns': median(games.map((game) => game.turns.length)),
    'Only walking': `${Math.round((100 * turns.filter(Boolean).length) / turns.length)}%`,
  };
}

/** How the scripted party fares in the demo's campaigns. The seeds are fixed, so every machine gets the same tables. */
export async function benchBalance() {
  for (const [campaign, rules] of SETUPS) {
    const rows = [];
    for (let size = 1; size <= 6; size++) rows.push(await rowFor(campaign, rules, size));
    printTable(
      `${campaign.name}, with ${rules ?? 'its own'} rules: ${GAMES} games for each size of party`,
      rows,
    );
  }
}
