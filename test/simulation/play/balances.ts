import { WrongAnswer } from '../client.ts';
import { ARCADE, OFFERS } from './fixtures.ts';
import { actAs, activePlayers } from './players.ts';

/** What a request must change, by the game's set-up. */
function changesOf({ changes, offer }) {
  if (!offer) return changes;
  const { price, grants } = OFFERS[offer];
  return { ...grants, ...(price.coins && { coins: -price.coins }) };
}

/** Often the same twice at once, to spend one coin twice or to pass an offer's limit. */
export async function transact(client) {
  const { random, server } = client;
  const player = random.pick(activePlayers(client));
  const coins = 1 + random.below(60);
  const body = random.pick([
    { changes: { coins } },
    { changes: { coins: -coins } },
    { offer: 'hat' },
    { offer: 'gift' },
  ]);
  const send = body.changes?.coins > 0 ? server : await actAs(client, player);
  const path = `/games/${ARCADE}/players/${player.id}/transactions`;
  const options = { body, keyed: true, refusals: ['insufficient_balance', 'offer_limit_reached'] };
  const answers = await Promise.all(
    Array.from({ length: random.chance(0.2) ? 2 : 1 }, () => send('POST', path, options)),
  );

  const [changes, offer] = [changesOf(body), body.offer ?? null];
  for (const answer of answers)
    if (!answer.refused) player.transactions.push({ id: answer.body.id, changes, offer });
  // Rewards come unasked, so the player has at least this much.
  const held = player.transactions.reduce((total, each) => total + (each.changes.coins ?? 0), 0);
  const uses = player.transactions.filter((each) => each.offer === offer).length;
  const isFair = {
    insufficient_balance: Math.max(held, 0) + changes.coins < 0,
    offer_limit_reached: uses >= OFFERS[offer]?.limit,
  };
  const unfair = answers.find(({ refused }) => refused && !isFair[refused]);
  if (unfair) throw new WrongAnswer(`POST ${path} answered ${unfair.refused} without cause`);
}
