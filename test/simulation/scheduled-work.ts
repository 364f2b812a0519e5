// The product waits for minutes or hours before some of its work. These bring the times forward, and do none of it.
import { setTimeout as sleep } from 'node:timers/promises';

const CATCH_UP_MS = 120_000;

/** Cuts short the waits after a failed delivery, and the lease of a run that has died or is slow. */
const HURRY_WEBHOOKS = `
  update platform.webhooks set retry_at = null, leased_until = leased_until - interval '20 seconds'
  where id in (select id from platform.webhooks for no key update skip locked);
  update platform.outbox set next_attempt_at = now()
  where id in (select id from platform.outbox where next_attempt_at > now() for update skip locked)`;

const END_WAITS = `
  update platform.sanctions set ends_at = now() where is_open and ends_at > now();
  update platform.turn_states set deadline = now() where deadline > now()`;

const PENDING = `
  select from platform.statistics_changes union all select from platform.badge_backfills
  union all select from platform.statistics_rebuild
  union all select from platform.day_changes
  union all select from platform.game_days where awaits_rebuild
  union all select from platform.outbox where next_attempt_at is not null
  union all select from platform.sanctions where is_open and ends_at is not null
  union all select from platform.turn_states where deadline is not null
  union all select from platform.closed_periods where not is_settled
  union all select from platform.board_entries
    where period = 'season' and period_key not in (select period_key from platform.closed_periods)
  limit 1`;

export async function hurryWebhooks(world, progress: () => number): Promise<void> {
  while (progress() < 1) {
    // It fails while PostgreSQL is down.
    if (world.isUpgraded) await world.rig.query(HURRY_WEBHOOKS).catch(() => {});
    await sleep(1000);
  }
}

/** Past the limit, the checker says what was left undone. */
export async function awaitScheduledWork({ query }): Promise<void> {
  for (const statement of END_WAITS.split(';')) await query(statement);
  for (const limit = Date.now() + CATCH_UP_MS; Date.now() < limit && (await query(PENDING)).length > 0; ) {
    await query(HURRY_WEBHOOKS);
    await sleep(250);
  }
}
