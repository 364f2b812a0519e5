import * as z from 'zod';
import { id, time } from '../../shared/http/fields.ts';
import { idPageFields } from '../../shared/http/paging.ts';
import { campaignDocument } from './document.ts';
import { warning } from './warnings/warning.ts';

export const CAMPAIGN_KB = 512;
/** Indents and comments make a file larger than the campaign in it. */
export const CAMPAIGN_FILE_KB = 2048;

const EXAMPLE = {
  name: 'The Cellar',
  classes: { Porter: {} },
  races: { Human: {} },
  creatures: { Rat: { attributes: { hp: 6 }, unlocks: { events: ['Quiet'] } } },
  map: { rows: ['@....', '...r!'], legend: { r: { creature: 'Rat' }, '!': { event: 'Quiet' } } },
  events: { Quiet: { content: 'The cellar is yours again.', wins: true } },
};

export const newCampaign = z
  .strictObject({
    $schema: z.string().optional().describe('For editors. It is not stored.'),
    ...campaignDocument.shape,
    id: z.int().optional().describe('Ignored, so that a campaign can be read, edited and sent again.'),
    createdAt: z.string().optional().describe('Ignored, like `id`.'),
    warnings: z.array(z.unknown()).optional().describe('Ignored, like `id`.'),
  })
  .meta({ title: 'GameOn campaign', examples: [EXAMPLE] });

export const campaignSummary = z
  .object({ id, name: campaignDocument.shape.name, createdAt: time })
  .meta({ id: 'RpgCampaignSummary' });
export type CampaignSummary = z.output<typeof campaignSummary>;

const warnings = z
  .array(warning)
  .optional()
  .describe('Why it cannot be won, and likely slips: up to 50, the gravest first. Absent if there are none.');

export const campaign = z
  .object({ id, ...campaignDocument.shape, createdAt: time, warnings })
  .meta({ id: 'RpgCampaign' });
export type Campaign = z.output<typeof campaign>;

export const campaignChoices = campaign
  .pick({ id: true, name: true, classes: true, races: true })
  .meta({ id: 'RpgCampaignChoices' });

export const campaignQuery = z.strictObject({
  search: z.string().trim().max(100).optional().describe('A part of the name, in any letter case.'),
  ...idPageFields,
});
export type CampaignQuery = z.output<typeof campaignQuery>;

export const campaignFile = z
  .strictObject({
    text: z.string(),
    fileName: z.string().default('').describe('Its ending tells YAML from JSON. Without one, the text does.'),
  })
  .meta({ examples: [{ text: 'name: The Cellar\nclases: { Porter: {} }\n', fileName: 'cellar.yaml' }] });

const remark = z
  .object({ path: z.string(), message: z.string(), line: z.int(), column: z.int() })
  .meta({ id: 'RpgCampaignRemark' });

export const campaignCheck = z
  .object({
    faults: z.array(remark),
    warnings: z.array(remark.extend({ kind: warning.shape.kind.optional() })),
    json: z.string().nullable().describe('The body that stores the campaign. Null if it has a fault.'),
  })
  .meta({ id: 'RpgCampaignCheck' });
