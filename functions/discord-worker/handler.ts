import type { Context } from 'aws-lambda';
import type { Press } from '../discord/press.ts';
import { discordSettings, requireApplication } from '../discord/settings.ts';
import { rpgSettings } from '../rpg/settings.ts';
import { ActivityReporter } from '../shared/lambda/activity.ts';
import { connectActivityMarker } from '../shared/lambda/activity-marker.ts';
import { connectCluster } from '../shared/lambda/database.ts';
import { withDeadline } from '../shared/lambda/deadline.ts';
import { readEnvironment } from '../shared/lambda/environment.ts';
import { createLogger } from '../shared/logger.ts';
import { APOLOGY_MS, createWorker, WORK_MS } from './worker.ts';

const logger = createLogger('discord-worker');
const settings = readEnvironment({ ...rpgSettings, ...discordSettings });
const activity = new ActivityReporter(connectActivityMarker(), logger);
const work = createWorker({
  application: requireApplication(settings),
  database: connectCluster(),
  logger,
  settings,
});

export async function handler(press: Press, context: Context): Promise<void> {
  await activity.report();
  const workMs = Math.max(0, Math.min(WORK_MS, context.getRemainingTimeInMillis() - APOLOGY_MS));
  await withDeadline(context, () => work(press, workMs), Date.now() + workMs);
}
