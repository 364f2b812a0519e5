-- Finds a webhook's pending or failed deliveries without reading all those that succeeded.
create index outbox_undelivered on platform.outbox (subscription_id, id)
  where next_attempt_at is not null or last_error is not null;
