import { type Api, answerOf, idempotent } from '../../client/client.ts';
import { readList } from './lists.ts';
import { expectEqual, type Trial } from './trial.ts';

/** Discord's ids hold a time from bit 22 up, so nobody has one this small. */
const header = { 'Discord-User-Id': '4194301' };

/** Without items or skills, which would stay in the catalogue. */
const CAMPAIGN = {
  name: 'GameOn smoke test',
  description: 'Made, and deleted again, by gameon smoke.',
  classes: { Tester: {} },
  races: { Human: {} },
  map: { rows: ['@....', '.....', '.....', '.....'] },
};
const DESTINATION = { x: 1, y: 0 };

export async function tryRpg(trial: Trial): Promise<void> {
  const { api } = trial;
  trial.afterwards('delete the campaign', () => deleteCampaigns(api));
  trial.afterwards('delete the game', () => deleteGames(api));

  const campaign = await trial.step('store a campaign', () =>
    answerOf(api.POST('/v1/rpg/campaigns', { body: CAMPAIGN })),
  );
  const { id } = await trial.step('open a lobby', () =>
    answerOf(api.POST('/v1/rpg/games', { params: { header: repeatable() }, body: {} })),
  );
  const params = { path: { id }, header };
  await trial.step('start the game with one character', async () => {
    await answerOf(api.POST('/v1/rpg/games/{id}/start', { params, body: { campaignId: campaign.id } }));
    const body = { name: 'Smoke', class: 'Tester', race: 'Human' };
    await answerOf(api.PUT('/v1/rpg/games/{id}/character', { params, body }));
  });
  await trial.step('move, and see the move in the view', async () => {
    await answerOf(
      api.POST('/v1/rpg/games/{id}/actions', {
        params: { ...params, header: repeatable() },
        body: { type: 'move', ...DESTINATION },
      }),
    );
    const { entities } = await answerOf(api.GET('/v1/rpg/games/{id}/view', { params }));
    const cells = entities.map(({ x, y }) => ({ x, y }));
    expectEqual('the occupied cells', cells, [DESTINATION]);
  });
}

function repeatable(): typeof header & { 'Idempotency-Key': string } {
  return { ...header, ...idempotent() };
}

// Both look for what to delete, so that they find what a killed run or a lost answer left.

async function deleteGames(api: Api): Promise<void> {
  const games = await readList((query) => answerOf(api.GET('/v1/rpg/games', { params: { header, query } })));
  for (const { id } of games) {
    await answerOf(api.DELETE('/v1/rpg/games/{id}', { params: { header, path: { id } } }));
  }
}

async function deleteCampaigns(api: Api): Promise<void> {
  const campaigns = await readList((query) => answerOf(api.GET('/v1/rpg/campaigns', { params: { query } })));
  for (const { id } of campaigns.filter(({ name }) => name === CAMPAIGN.name)) {
    const params = { path: { id } };
    const campaign = await answerOf(api.GET('/v1/rpg/campaigns/{id}', { params }));
    const isOurs = 'description' in campaign && campaign.description === CAMPAIGN.description;
    if (isOurs) await answerOf(api.DELETE('/v1/rpg/campaigns/{id}', { params }));
  }
}
