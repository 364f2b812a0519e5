import { sql } from 'kysely';
import type { Database } from '../../shared/database/database.ts';
import { readBoundedPage } from '../../shared/database/pages.ts';
import type { Page } from '../../shared/http/paging.ts';
import { gameExists, gameId } from '../lookups.ts';
import { type DailyFigures, type DaysQuery, daysOf } from './schemas.ts';

type Sale = DailyFigures['revenue'][number];

export async function listDays(
  database: Database,
  reference: string,
  { limit, cursor = -1, ...range }: DaysQuery,
): Promise<Page<DailyFigures>> {
  const { first, last } = daysOf({ limit, ...range });
  // Each day is looked up by its key, so no plan can read other days or games.
  const days = sql<DailyFigures & { cursor: number }>`(
    select
      number as cursor, to_char(calendar.day, 'YYYY-MM-DD') as day, coalesce(players, 0) as players,
      coalesce(new_players, 0) as new_players, coalesce(matches, 0) as matches, sales.purchases, sales.revenue,
      coalesce(returned_next_day, 0) as returned_next_day, coalesce(returned_in_a_week, 0) as returned_in_a_week
    from generate_series(${Math.max(first, cursor + 1)}::bigint, ${last}::bigint) number
    cross join lateral (select date '1970-01-01' + number::integer as day, ${gameId(reference)} as game_id) calendar
    left join lateral (
      select * from platform.game_days where game_id = calendar.game_id and day = calendar.day limit 1
    ) play on true
    cross join lateral (
      select coalesce(sum(purchases), 0)::bigint as purchases, coalesce(
        json_agg(json_build_object('currency', currency, 'amount', trim_scale(amount)::text) order by currency), '[]'
      ) as revenue
      from platform.game_day_sales where game_id = calendar.game_id and day = calendar.day and purchases > 0
    ) sales
  )`;
  const query = database
    .selectFrom(days.as('days'))
    .selectAll()
    .where(gameExists(reference))
    .orderBy('cursor');
  const page = await readBoundedPage(database, query, limit);
  return {
    ...page,
    items: page.items.map((day) => ({ ...day, revenue: day.revenue.map(withUsualDecimals) })),
  };
}

const decimalsByCurrency = new Map<string, number>();

function usualDecimals(currency: string): number {
  const decimals =
    decimalsByCurrency.get(currency) ??
    new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().minimumFractionDigits ??
    0;
  decimalsByCurrency.set(currency, decimals);
  return decimals;
}

/** 20 euros are "20.00" and 500 yen "500", however the prices were written. Nothing is rounded. */
function withUsualDecimals({ currency, amount }: Sale): Sale {
  const [whole, fraction = ''] = amount.split('.');
  const decimals = fraction.padEnd(usualDecimals(currency), '0');
  return { currency, amount: decimals ? `${whole}.${decimals}` : amount };
}
