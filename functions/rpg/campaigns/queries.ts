import { sql } from 'kysely';
import * as z from 'zod';
import * as rpg from '../../../schema/calls/rpg.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { once } from '../../shared/database/once.ts';
import { readPage } from '../../shared/database/pages.ts';
import { perform } from '../../shared/database/routines.ts';
import type { Idempotency } from '../../shared/http/idempotency.ts';
import type { Page } from '../../shared/http/paging.ts';
import { byColumn } from '../catalogue/columns.ts';
import { problem } from '../problems.ts';
import { isExtended } from '../store/extended.ts';
import type { CampaignDocument } from './document.ts';
import { type OpenCampaign, withIds, withoutCatalogue } from './open.ts';
import { fromParts, toParts } from './parts.ts';
import { sceneOf } from './scene.ts';
import type { Campaign, CampaignQuery, CampaignSummary } from './schemas.ts';

const storedCampaign = z.object({ idCampaign: z.int(), createdAt: z.date() });

function definitions(section: Record<string, object>): object[] {
  return Object.entries(section).map(([name, definition]) => byColumn({ name, ...definition }));
}

export async function storeCampaign(
  database: Database,
  document: CampaignDocument,
  idempotency: Idempotency,
): Promise<Campaign> {
  const { name, items, skills } = document;
  const stored = rpg.addCampaign({
    name,
    parts: toParts(document),
    items: definitions(items),
    skills: definitions(skills),
    extended: isExtended(sceneOf(withoutCatalogue(document))),
  });
  const { idCampaign, createdAt } = await once(database, idempotency, fieldsFrom(storedCampaign, stored));
  return { id: idCampaign, ...document, createdAt };
}

export function listCampaigns(
  database: Database,
  { search, limit, cursor = 0 }: CampaignQuery,
): Promise<Page<CampaignSummary>> {
  const query = database
    .selectFrom('rpg.campaign')
    .select(['idCampaign as id', 'name', 'createdAt', 'idCampaign as cursor'])
    .$if(Boolean(search), (all) => all.where(sql<boolean>`strpos(lower(name), lower(${search})) > 0`));
  return readPage(query.where('idCampaign', '>', cursor).orderBy('idCampaign'), limit);
}

export async function readCampaign(database: Database, id: number): Promise<Campaign> {
  const parts = await database
    .selectFrom('rpg.campaign as campaign')
    .innerJoin('rpg.campaignPart as part', 'part.idCampaign', 'campaign.idCampaign')
    .select(['content', 'createdAt'])
    .where('campaign.idCampaign', '=', id)
    .orderBy('position')
    .execute();
  const [first] = parts;
  if (!first) throw problem('campaign_not_found', id);
  return { id, ...fromParts(parts), createdAt: first.createdAt };
}

/** One call, which adds again any item or skill that was edited or deleted since the campaign was stored. */
export async function openCampaign(database: Database, id: number): Promise<OpenCampaign> {
  const rows = await database
    .selectFrom(rpg.openCampaign({ id }).as('opened'))
    .select(['kind', 'content', 'id'])
    .orderBy('place')
    .execute();
  if (rows.length === 0) throw problem('campaign_not_found', id);
  const idsOf = (kind: 'item' | 'skill'): number[] =>
    rows.flatMap((row) => (row.kind === kind && row.id !== null ? [row.id] : []));
  const parts = rows.flatMap(({ content }) => (content === null ? [] : [{ content }]));
  return withIds(fromParts(parts), idsOf('item'), idsOf('skill'));
}

export function deleteCampaign(database: Database, id: number): Promise<void> {
  return perform(database, rpg.deleteCampaign({ id }));
}
