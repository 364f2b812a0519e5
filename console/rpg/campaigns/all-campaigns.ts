import type { Schemas } from '../../../client/index.ts';
import { read, readAll } from '../../app/api.ts';

/** Campaigns are written by hand, so there are few enough to read all their names. */
export const ALL_CAMPAIGNS = readAll((query) => read('/v1/rpg/campaigns', { params: { query } }));

/** An edited campaign is stored as a new one, so many share a name. */
export function labelOf({ id, name }: Schemas['RpgCampaignSummary']): string {
  return `${name} (#${id})`;
}
