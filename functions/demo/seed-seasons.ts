import { type Api, answerOf } from '../../client/client.ts';
import { DAY_MS } from '../shared/http/dates.ts';

/** A season that is running and the one after it. They come before the demo's matches, which count in the first. */
export async function seedSeasons(api: Api, reference: string): Promise<void> {
  const midnight = new Date().setUTCHours(0, 0, 0, 0);
  const inDays = (days: number): string => new Date(midnight + days * DAY_MS).toISOString();
  for (const body of [
    { name: 'Season 1', startsAt: inDays(-30), endsAt: inDays(60) },
    { name: 'Season 2', startsAt: inDays(60), endsAt: inDays(150) },
  ]) {
    await answerOf(api.POST('/v1/games/{reference}/seasons', { params: { path: { reference } }, body }));
  }
}
