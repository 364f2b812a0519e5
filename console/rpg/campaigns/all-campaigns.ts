import type { Schemas } from '../../../client/index.ts';
import { allPages } from '../../../client/pages.ts';
import { call, type Read } from '../../app/api.ts';

/** Campaigns are written by hand, so there are few enough to read all their names. */
export const ALL_CAMPAIGNS: Read<Schemas['RpgCampaignSummary'][]> = {
  queryKey: ['all campaigns'],
  queryFn: () => allPages((query) => call('GET', '/v1/rpg/campaigns', { params: { query } })),
};

/** An edited campaign is stored as a new one, so many share a name. */
export function labelOf({ id, name }: Schemas['RpgCampaignSummary']): string {
  return `${name} (#${id})`;
}
