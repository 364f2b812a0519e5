import { isDeepStrictEqual } from 'node:util';
import { WrongAnswer } from '../client.ts';
import { isBlocked } from '../history.ts';
import { ARCADE } from './fixtures.ts';
import { actAs, activePlayers } from './players.ts';

const KEYS = ['slot1', 'slot2'];
/** More than one row of the table holds. */
const LARGE = 50_000;

const pathOf = (player, key) => `/games/${ARCADE}/players/${player.id}/saves/${key}`;
const versionIn = ({ etag }) => Number(JSON.parse(etag));

/** Often from two devices at once, which have seen the same version. Exactly one must win. */
export async function writeSave(client) {
  const { random, uniqueName } = client;
  const [player, key] = [random.pick(activePlayers(client)), random.pick(KEYS)];
  const [own, path, before] = [
    await actAs(client, player),
    pathOf(player, key),
    player.saves[key]?.versions ?? [],
  ];
  const headers = before.length > 0 ? { 'If-Match': `"${before.at(-1).version}"` } : { 'If-None-Match': '*' };
  if (before.length > 0 && random.chance(0.1)) {
    await own('DELETE', path, { headers, ifRepeated: 'save_not_found' });
    delete player.saves[key];
    return;
  }

  const isPublic = random.chance(0.5);
  const bodies = Array.from({ length: random.chance(0.2) ? 2 : 1 }, () => ({
    text: uniqueName().padEnd(random.chance(0.02) ? LARGE : 0, 'é'),
  }));
  const answers = await Promise.all(
    bodies.map((body) =>
      own('PUT', `${path}?public=${isPublic}`, { body, headers, refusals: ['save_changed'] }),
    ),
  );
  const written = answers.flatMap((answer, index) =>
    answer.refused ? [] : { ...answer, body: bodies[index] },
  );
  // A repeat is refused if its own first attempt won.
  if (written.length === 0 && answers.some(({ doubts }) => doubts > 0)) written.push(await own('GET', path));
  if (written.length !== 1 || !bodies.some((body) => isDeepStrictEqual(body, written[0].body))) {
    throw new WrongAnswer(`PUT ${path} did not have exactly one winner`);
  }
  const latest = { version: versionIn(written[0]), body: written[0].body };
  player.saves[key] = { isPublic, versions: [...before.slice(-2), latest] };
  player.hasSaved = true;
}

/** A player's own, or another's, which must be public and not hidden by a ban or a block. */
export async function readSave(client) {
  const { random, history, players } = client;
  const owner = random.pick(players.filter(({ saves }) => Object.keys(saves).length > 0));
  // A timed ban may end on the way.
  if (!owner || (owner.state === 'banned' && owner.sanctions.some(({ until }) => until))) return;
  const reader = owner.state === 'active' && random.chance(0.5) ? owner : random.pick(activePlayers(client));
  const [key, { isPublic, versions }] = random.pick(Object.entries(owner.saves));
  const isHidden = !isPublic || owner.state === 'banned' || isBlocked(history, owner.id, reader.id);
  const mustRefuse = reader !== owner && isHidden && 'save_not_found';
  const answer = await (await actAs(client, reader))('GET', pathOf(owner, key), { mustRefuse });
  if (!mustRefuse && !isDeepStrictEqual({ version: versionIn(answer), body: answer.body }, versions.at(-1))) {
    throw new WrongAnswer(`GET ${pathOf(owner, key)} did not give what was last written`);
  }
}
