import { createSender, WrongAnswer } from '../client.ts';
import { seededRandom } from '../random.ts';
import { ADMIN_KEY } from '../rig/server-process.ts';
import * as accounts from './accounts.ts';
import { transact } from './balances.ts';
import * as boards from './boards.ts';
import { playDomino } from './domino.ts';
import { REGIONS } from './fixtures.ts';
import * as matches from './matches.ts';
import { changeParty } from './parties.ts';
import * as players from './players.ts';
import { playRpg } from './rpg.ts';
import * as sanctions from './sanctions.ts';
import * as saves from './saves.ts';
import * as social from './social.ts';
import * as turns from './turns.ts';

const FEWEST_ACTIVE_PLAYERS = 3;

/** A feature, one of its scenes, and how often that is played. */
const RELEASED = [
  ['matches', matches.recordMatch, 110],
  ['matches', matches.runMatch, 8],
  ['matches', matches.voidFinishedMatch, 10],
  ['queue', matches.queue, 40],
  ['queue', matches.hostQueuedMatch, 18],
  ['matches', matches.readLeaderboard, 10],
  ['matches', matches.rebuildStatistics, 1],
  ['players', players.signUp, 6],
  ['players', players.refreshSession, 10],
  ['sanctions', sanctions.banOrPardon, 20],
  ['moves', players.move, 15],
  ['purchases', players.buyOrRefund, 40],
  ['badges', players.addBadge, 1],
  ['friends', social.befriend, 50],
  ['chat', social.startConversation, 6],
  ['chat', social.chat, 100],
  ['RPG', playRpg, 40],
  ['domino', playDomino, 6],
];
/** The release has erasure and blocks too, but by other rules. */
const NEW = [
  ['guests and linking', accounts.signUpAsGuest, 8],
  ['guests and linking', accounts.signInAgain, 15],
  ['guests and linking', accounts.linkOrUnlink, 25],
  ['erasure', players.erase, 7],
  ['blocks', social.blockOrUnblock, 15],
  ['sanctions', sanctions.muteOrUnmute, 12],
  ['saves', saves.writeSave, 70],
  ['saves', saves.readSave, 40],
  ['boards', boards.submitScore, 130],
  ['boards', boards.readBoard, 15],
  ['balances', transact, 90],
  ['parties', changeParty, 45],
  ['turns', turns.playTurns, 70],
  ['turns', turns.walkAway, 3],
];
const byWeight = (rows) => rows.flatMap((row) => Array(row[2]).fill(row));
const [RELEASED_SCENES, ALL_SCENES] = [byWeight(RELEASED), byWeight([...RELEASED, ...NEW])];

/**
 * A client does one thing at a time, and alone bans, moves, erases and acts for the players that it made, so it knows
 * their state. Games, matches, boards, parties, the queue and conversations are everybody's.
 */
export function createClient(world, { serverKey, botKey, campaignId }, index: number) {
  const random = seededRandom(world.seed, `client ${index}`);
  let feature = '';
  function count(event: string): void {
    world.count(event);
    if (event === 'operations') world.count(`feature: ${feature}`);
  }
  const as = createSender({ rig: world.rig, count }, random);
  let names = 0;
  const client = {
    history: world.history,
    random,
    count,
    as,
    admin: as(ADMIN_KEY),
    server: as(serverKey),
    bot: (user: string) => as(botKey, { 'Discord-User-Id': user }),
    botKey,
    campaignId,
    region: REGIONS[index % REGIONS.length],
    /** All but the erased. */
    players: [],
    /** Whether today's server was there, and set up, when the scene began. */
    isUpgraded: false,
    /** None is the start of another, so a search finds one. */
    uniqueName: () => `c${index}n${names++}x`,
  };

  function nextScene() {
    if (players.activePlayers(client).length < FEWEST_ACTIVE_PLAYERS) return ['players', players.signUp];
    if (names === FEWEST_ACTIVE_PLAYERS) return ['badges', players.addBadge];
    // So that the shortest run has one.
    const isErasureDue = index === 0 && client.isUpgraded && client.progress() > 0.5;
    if (isErasureDue && !world.counts['feature: erasure']) return ['erasure', players.erase];
    return random.pick(client.isUpgraded ? ALL_SCENES : RELEASED_SCENES);
  }

  return async function playUntilDone(progress: () => number): Promise<void> {
    client.progress = progress;
    while (progress() < 1) {
      client.isUpgraded = world.isUpgraded;
      sanctions.noteLapsedBans(client.players, Date.now());
      const [name, scene] = nextScene();
      feature = name;
      try {
        await scene(client);
      } catch (error) {
        if (!(error instanceof WrongAnswer)) throw error;
        world.history.wrongAnswers.push(error.message);
      }
    }
  };
}
