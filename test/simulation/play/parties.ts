import { actAs, activePlayers } from './players.ts';

/** The last member may leave, and any may block, at any moment. */
const CLOSED = ['party_not_found', 'party_full', 'blocked'];

export async function changeParty(client) {
  const { random, history } = client;
  const player = random.pick(activePlayers(client));
  const own = await actAs(client, player);
  if (player.party) {
    await own('DELETE', `/parties/${player.party.id}/members/me`);
    player.party = undefined;
    return;
  }
  // One that has members, because a player may try only a few wrong codes.
  const party = random.pick(
    history.parties.slice(-4).filter((each) => history.players.some((other) => other.party === each)),
  );
  if (party && random.chance(0.75)) {
    party.visitorIds.add(player.id);
    const { refused } = await own('POST', '/parties/join', { body: { code: party.code }, refusals: CLOSED });
    if (!refused) player.party = party;
    return;
  }
  const { id, code } = (await own('POST', '/parties', { body: {} })).body;
  player.party = { id, code, visitorIds: new Set([player.id]) };
  history.parties.push(player.party);
}
