import * as z from 'zod';
import { idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { actorHeaders } from '../actor.ts';
import { route } from '../route.ts';
import { checkCampaign } from './checks/check-campaign.ts';
import { deleteCampaign, listCampaigns, readCampaign, storeCampaign } from './queries.ts';
import {
  CAMPAIGN_FILE_KB,
  CAMPAIGN_KB,
  type Campaign,
  campaign,
  campaignCheck,
  campaignChoices,
  campaignFile,
  campaignQuery,
  campaignSummary,
  newCampaign,
} from './schemas.ts';
import { warningsOf } from './warnings/warnings.ts';

function withWarnings(stored: Campaign): Campaign {
  const warnings = warningsOf(stored);
  return warnings.length > 0 ? { ...stored, warnings } : stored;
}

export const campaignRoutes = [
  route({
    id: 'createRpgCampaign',
    method: 'post',
    path: '/v1/rpg/campaigns',
    summary: 'Store a campaign',
    description:
      'It never changes afterwards. The catalogue gains those of its items and skills that it lacks. ' +
      'A refusal lists up to 50 faults: wrong fields first and, once there are none, references and ' +
      'the map.',
    access: ['rpg'],
    request: { headers: idempotencyHeaders, body: newCampaign },
    bodyLimitKb: CAMPAIGN_KB,
    status: 201,
    response: campaign,
    async handle(request, { database }) {
      const {
        $schema: _schema,
        id: _id,
        createdAt: _createdAt,
        warnings: _warnings,
        ...document
      } = request.body;
      checkCampaign(document);
      return withWarnings(await storeCampaign(database, document, idempotencyOf('rpg campaign', request)));
    },
  }),
  route({
    id: 'checkRpgCampaign',
    method: 'post',
    path: '/v1/rpg/campaigns/check',
    summary: "List the faults and warnings of a campaign's YAML or JSON, each with its line",
    description: 'It stores nothing. It lists up to 200 faults and 50 warnings.',
    access: ['rpg'],
    request: { body: campaignFile },
    bodyLimitKb: CAMPAIGN_FILE_KB,
    status: 200,
    response: campaignCheck,
    async handle({ body }) {
      // The parsers are loaded only for the rare request that needs them.
      const { CampaignText } = await import('./file/campaign-text.ts');
      const file = new CampaignText(body.fileName, body.text);
      const { faults, document } = file.check();
      const warnings = file.locate([...file.source.warnings, ...(document ? warningsOf(document) : [])]);
      return { faults, warnings, json: document ? JSON.stringify(file.value) : null };
    },
  }),
  route({
    id: 'listRpgCampaigns',
    method: 'get',
    path: '/v1/rpg/campaigns',
    summary: 'List the campaigns, oldest first',
    access: ['rpg'],
    request: { query: campaignQuery },
    status: 200,
    response: pageOf(campaignSummary),
    handle: ({ query }, { database }) => listCampaigns(database, query),
  }),
  route({
    id: 'getRpgCampaign',
    method: 'get',
    path: '/v1/rpg/campaigns/{id}',
    summary: 'Read a campaign',
    description: 'With `Discord-User-Id`, only its id, name, classes and races.',
    access: ['rpg'],
    request: { params: idPath, headers: actorHeaders.pick({ 'Discord-User-Id': true }) },
    status: 200,
    response: z.union([campaign, campaignChoices]),
    errors: ['campaign_not_found'],
    async handle({ params, headers }, { database }) {
      const whole = await readCampaign(database, params.id);
      const { id, name, classes, races } = whole;
      return headers['Discord-User-Id'] ? { id, name, classes, races } : withWarnings(whole);
    },
  }),
  route({
    id: 'deleteRpgCampaign',
    method: 'delete',
    path: '/v1/rpg/campaigns/{id}',
    summary: 'Delete a campaign that no game was started from',
    description: 'Its items and skills stay in the catalogue.',
    access: ['rpg'],
    request: { params: idPath },
    status: 204,
    errors: ['campaign_not_found', 'campaign_in_use'],
    handle: ({ params }, { database }) => deleteCampaign(database, params.id),
  }),
  route({
    id: 'getRpgCampaignSchema',
    method: 'get',
    path: '/v1/rpg/campaign.schema.json',
    summary: 'Read the JSON Schema of a campaign',
    access: ['public'],
    request: {},
    status: 200,
    response: z.record(z.string(), z.unknown()),
    handle: async () => ({ ...z.toJSONSchema(newCampaign, { io: 'input' }) }),
  }),
];
