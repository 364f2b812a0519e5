create or replace view platform.delivery_view as
select
  o.id, w.id as webhook_id, 'msg_' || replace(o.message_id::text, '-', '') as message_id, o.type,
  -- A frame need not say whom it is for, but a delivery must.
  case when o.player_ids = '{}' then o.data else jsonb_build_object('playerIds', o.player_ids) || o.data end as data,
  case
    when o.next_attempt_at is not null then 'pending'
    when o.last_error is null then 'delivered'
    else 'failed'
  end as state,
  o.attempts, o.last_attempt_at, o.last_status, o.last_error,
  case
    when w.paused or o.next_attempt_at is null then null
    when o.urgent_until > now() then o.next_attempt_at
    else greatest(o.next_attempt_at, w.retry_at)
  end::timestamptz(3) as next_attempt_at,
  o.created_at,
  -- As in the index outbox_undelivered.
  o.next_attempt_at is not null or o.last_error is not null as is_undelivered
from platform.outbox o join platform.webhooks w on w.id = o.subscription_id;
