import { type Api, answerOf } from '../../client/client.ts';
import { FOUR_IN_A_ROW } from '../../schema/demo/four-in-a-row.ts';
import type { Database } from '../shared/database/database.ts';
import { seedCrowd } from './seed-crowd.ts';
import { seedDomino } from './seed-domino.ts';
import { seedNoughts } from './seed-noughts.ts';
import { seedPlatform } from './seed-platform.ts';
import { seedRpg } from './seed-rpg.ts';
import { seedRunner } from './seed-runner.ts';
import { seedSaves } from './seed-saves.ts';
import { seedWebhook } from './seed-webhook.ts';

/** `api` holds an admin key. No demo player has a password, so the data opens no way in. */
export async function seedDemo(api: Api, database: Database): Promise<void> {
  await seedPlatform(api);
  await seedSaves(api);
  await seedRunner(api);
  await seedNoughts(api);
  await seedCrowd(database);
  await seedWebhook(api);
  await answerOf(api.POST('/v1/games', { body: FOUR_IN_A_ROW }));
  await seedRpg(api);
  await seedDomino(api);
  await answerOf(api.POST('/v1/statistics/refresh'));
}
