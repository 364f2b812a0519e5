create or replace function platform.follow_purchase_days()
returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' then
    delete from platform.purchase_days
    where (game_id, day, purchase_id) = (old.game_id, platform.utc_day(old.purchased_at), old.id);
    if found then
      perform platform.count_purchase_days(array[old], -1);
    end if;
  end if;
  insert into platform.purchase_days values (new.game_id, platform.utc_day(new.purchased_at), new.id);
  perform platform.count_purchase_days(array[new], 1);
  return null;
end $$;

create or replace trigger follow_purchase_days after insert or update on platform.purchases
for each row execute function platform.follow_purchase_days();
