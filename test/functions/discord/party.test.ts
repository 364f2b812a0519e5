import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { DEMO_CAMPAIGN } from '../../../schema/demo/rpg.ts';
import { startApi } from '../../support/api.ts';
import { ok } from '../../support/http.ts';
import { playDemo } from './evening.ts';
import { startDiscord } from './stand-in.ts';
import { transcriptOf } from './transcript.ts';
import { localEndpoint, openChannel, textOf } from './users.ts';

const discord = await startDiscord();
const api = await startApi(discord.environment);

test('two users win the demo on the local server, by pressing what they are shown', async () => {
  // Set it to an HTML file's path, to read the game as its players saw it.
  const { TEST_DISCORD_TRANSCRIPT: file } = process.env;
  if (file) onTestFinished(() => writeFileSync(file, transcriptOf(discord)));
  await ok(api.admin.post('/v1/rpg/campaigns', DEMO_CAMPAIGN));
  const channel = openChannel(discord, localEndpoint(api));

  expect(textOf(await playDemo(api.database, channel))).toContain('The party has won.');

  expect(discord.violations).toEqual([]);
  const story = channel.story().map(textOf).join('\n');
  expect(story.match(/The paw prints end among split sacks/g)).toHaveLength(1);
  expect(discord.messages.map(textOf).join('\n')).not.toContain('out of date');
  expect(JSON.stringify(api.logs)).not.toContain('secret-');
}, 300_000);
