-- Counts the matches from before there were daily figures.
select platform.backfill_match_days(:after, 2000) as position
