import { WrongAnswer } from '../client.ts';
import { activePlayers, notePlayer } from './players.ts';

const SIGN_IN = '/auth/providers/device';

/** Sometimes twice at once, as by a game that is started twice. */
export async function signUpAsGuest(client) {
  const { as, random, region, uniqueName } = client;
  const body = { proof: uniqueName().padEnd(32, '-'), region };
  const answers = await Promise.all(
    Array.from({ length: 1 + random.below(2) }, () => as()('POST', SIGN_IN, { body })),
  );
  const player = notePlayer(client, answers[0].body.player);
  player.isGuest = true;
  player.identities.device = body.proof;
  if (answers.some((answer) => answer.body.player.id !== player.id)) {
    throw new WrongAnswer(`The device of player ${player.id} made two players`);
  }
}

export async function signInAgain({ as, random, players, region }) {
  const player = random.pick(players.filter(({ identities }) => identities.device));
  if (!player) return;
  // A timed ban may end on the way.
  const refusals = player.state === 'banned' ? ['player_banned'] : [];
  const mustRefuse =
    player.state === 'banned' && !player.sanctions.some(({ until }) => until) && 'player_banned';
  const options = { body: { proof: player.identities.device, region }, refusals, mustRefuse };
  const { body, refused } = await as()('POST', SIGN_IN, options);
  if (!refused && (body.created || body.player.id !== player.id)) {
    throw new WrongAnswer(`The device of player ${player.id} signed in as ${body.player.id}`);
  }
}

async function unlink({ server, random }, player) {
  const providers = Object.keys(player.identities);
  const provider = random.pick(providers);
  const mustRefuse = player.isGuest && providers.length === 1 && 'last_sign_in';
  const path = `/players/${player.id}/identities/${provider}`;
  await server('DELETE', path, { mustRefuse, ifRepeated: 'identity_not_found' });
  if (!mustRefuse) delete player.identities[provider];
}

/** Two players often ask for one identity at once, and exactly one must get it. */
async function link({ server, uniqueName }, rivals) {
  const options = { body: { subject: uniqueName() }, refusals: ['identity_taken'] };
  const answers = await Promise.all(
    rivals.map(({ id }) => server('PUT', `/players/${id}/identities/forum`, options)),
  );
  const winners = rivals.filter((_, index) => !answers[index].refused);
  for (const { identities } of winners) identities.forum = options.body.subject;
  if (winners.length !== 1) throw new WrongAnswer(`${winners.length} players got one identity`);
}

export async function linkOrUnlink(client) {
  const players = client.random.some(activePlayers(client), 2);
  const hasIdentity = Object.keys(players[0].identities).length > 0;
  await (hasIdentity && client.random.chance(0.4) ? unlink(client, players[0]) : link(client, players));
}
