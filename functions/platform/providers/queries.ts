import { sql } from 'kysely';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { allColumnsFrom, narrowTo } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { perform, selectRow } from '../../shared/database/routines.ts';
import type { Page, PageRequest } from '../../shared/http/paging.ts';
import { orProblem } from '../problems.ts';
import { plainIssuer } from './addresses.ts';
import type { Provider, ProviderSettings } from './schemas.ts';

export interface StoredProvider {
  /** Who gives out the subjects. A write passes it back, and fails if the provider was replaced meanwhile. */
  readonly authority: string;
  readonly settings: ProviderSettings;
}

export function putProvider(
  database: Database,
  name: string,
  settings: ProviderSettings,
  onlyNew: boolean,
): Promise<void> {
  const authority = settings.kind === 'oidc' ? plainIssuer(settings.issuer) : settings.kind;
  return perform(database, platform.putProvider({ name, kind: settings.kind, authority, settings, onlyNew }));
}

export function readProvider(database: Database, name: string): Promise<StoredProvider> {
  return selectRow(database, allColumnsFrom(narrowTo<StoredProvider>()(platform.readProvider({ name }))));
}

export function listProviders(
  database: Database,
  { limit, cursor = '' }: PageRequest<string>,
): Promise<Page<Provider>> {
  const query = database
    .selectFrom('platform.providers')
    .select(['name', sql<Provider['kind']>`kind`.as('kind'), 'name as cursor'])
    .where('settings', 'is not', null);
  return readPage(query.where('name', '>', cursor).orderBy('name'), limit);
}

export async function turnOffProvider(database: Database, name: string): Promise<void> {
  await database
    .updateTable('platform.providers')
    .set({ settings: sql`null` })
    .where('name', '=', name)
    .where('settings', 'is not', null)
    .returning('name')
    .executeTakeFirstOrThrow(orProblem('provider_not_found'));
}
