import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Press } from '../discord/press.ts';
import type { Game } from '../rpg/lobby/schemas.ts';
import type { Happening } from '../rpg/rules/happenings.ts';
import { sha256 } from '../shared/auth/secrets.ts';
import type { Database } from '../shared/database/database.ts';
import { once } from '../shared/database/once.ts';
import { idempotencyOf } from '../shared/http/idempotency.ts';
import { ADAPTER } from './engine.ts';

/** Keeps the lines of one telling inside one Data API result. The rest are told after the next change. */
const MAX_LINES = 150;
/** The map and the ping say these better. */
const UNTOLD = ['moved', 'turn_started', 'turn_ended'];

/** After so long, anybody in the party may skip whoever was called on, because that may be the host. */
export const PATIENCE_MINUTES = 5;

/** How far the channel has been told a game's story. */
interface Told {
  readonly toldVersion: number;
  readonly toldEntry: number;
  /** Stands for whoever was last called on, so that nobody is pinged twice for one turn. */
  readonly toldCall: string;
}

export type ChannelGame = Game &
  Told & { readonly chosenCampaign: number | null; readonly isOverdue: boolean };

interface Claim {
  readonly claimant: string;
  readonly tokenHash: string;
  readonly claimedAt: Date;
}

/** Undefined for the first worker to get this interaction. Any later one gets the first one's claim. */
export async function earlierClaim(database: Database, { id, token }: Press): Promise<Claim | undefined> {
  const claimant = randomUUID();
  const request = { caller: ADAPTER, headers: { 'Idempotency-Key': id }, body: null };
  const claim = await once(
    database,
    idempotencyOf('discord interaction', request),
    sql<Claim>`select ${claimant}::text as claimant, ${sha256(token)}::text as token_hash, now() as claimed_at`,
  );
  return claim.claimant === claimant ? undefined : claim;
}

export async function addGame(database: Database, idGame: number, idServer: string): Promise<void> {
  await database.insertInto('rpg.discordGame').values({ idGame, idServer }).execute();
}

export async function chooseCampaign(database: Database, id: number, chosenCampaign: number): Promise<void> {
  await database.updateTable('rpg.discordGame').set({ chosenCampaign }).where('idGame', '=', id).execute();
}

/**
 * The only way to a game, and it leads to none outside the press's own server and channel. Without an id, it
 * prefers an unfinished game, then one that the user is in, and then the newest.
 */
export function findGame(
  database: Database,
  { serverId, channelId, userId }: Press,
  gameId: number | null,
): Promise<ChannelGame | undefined> {
  const inChannel = sql<number>`(select id_game from rpg.game where id_channel = ${channelId}::bigint)`;
  const isMember = sql`exists (
    select from rpg."user" u
    where u.id_game = game.id and u.discord_id = ${userId}::bigint and u.status <> 'removed')`;
  return database
    .selectFrom(sql<Game>`rpg.game_view`.as('game'))
    .innerJoin('rpg.discordGame', 'idGame', 'game.id')
    .selectAll('game')
    .select(['chosenCampaign', 'toldVersion', 'toldEntry', 'toldCall'])
    .select(
      sql<boolean>`called_at < now() - ${PATIENCE_MINUTES}::integer * interval '1 minute'`.as('isOverdue'),
    )
    .where('idServer', '=', serverId)
    .where('game.id', 'in', inChannel)
    .$if(gameId !== null, (query) => query.where('game.id', '=', gameId ?? 0))
    .orderBy(sql`game.state = 'finished'`)
    .orderBy(isMember, 'desc')
    .orderBy('game.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Only what the whole party knows. */
export function readStory(
  database: Database,
  gameId: number,
  after: number,
): Promise<{ id: number; happening: Happening }[]> {
  return database
    .selectFrom('rpg.logEntry')
    .select(['idLogEntry as id', sql<Happening>`happening - 'path'`.as('happening')])
    .where('idGame', '=', gameId)
    .where('idLogEntry', '>', after)
    .where(sql<string>`happening ->> 'audience'`, '=', 'party')
    .where((where) =>
      where.or([
        where(sql<string>`happening ->> 'type'`, 'not in', UNTOLD),
        sql<boolean>`happening @> '{"skipped": true}'`,
      ]),
    )
    .orderBy('idLogEntry')
    .limit(MAX_LINES)
    .execute();
}

/** False if another worker has moved it first. */
export async function moveTold(database: Database, gameId: number, from: Told, to: Told): Promise<boolean> {
  const moved = await database
    .updateTable('rpg.discordGame')
    .set({ toldVersion: to.toldVersion, toldEntry: to.toldEntry, toldCall: to.toldCall })
    .$if(to.toldCall !== from.toldCall, (query) => query.set({ calledAt: sql`now()` }))
    .where('idGame', '=', gameId)
    .where('toldVersion', '=', from.toldVersion)
    .returning('idGame')
    .execute();
  return moved.length > 0;
}
