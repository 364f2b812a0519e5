import * as platform from '../../../schema/calls/platform.generated.ts';
import { fieldsFrom } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { readPage } from '../../shared/database/pages.ts';
import { perform, selectRow } from '../../shared/database/routines.ts';
import type { Page, PageRequest } from '../../shared/http/paging.ts';
import { gameExists, gameId } from '../lookups.ts';
import { type NewResource, type Resource, type ResourcePath, resource } from './schemas.ts';

export function putResource(
  database: Database,
  path: ResourcePath,
  settings: NewResource,
  onlyNew: boolean,
): Promise<Resource> {
  return selectRow(database, fieldsFrom(resource, platform.putResource({ ...path, ...settings, onlyNew })));
}

export function listResources(
  database: Database,
  reference: string,
  { limit, cursor = '' }: PageRequest<string>,
): Promise<Page<Resource>> {
  const query = database
    .selectFrom('platform.resources')
    .select(['key', 'name', 'kind', 'max', 'clientGrantsPerDay', 'key as cursor'])
    .$narrowType<Pick<Resource, 'kind'>>()
    .where(gameExists(reference))
    .where('gameId', '=', gameId(reference))
    .where('deletedAt', 'is', null)
    .where('key', '>', cursor)
    .orderBy('key');
  return readPage(query, limit);
}

export function deleteResource(database: Database, path: ResourcePath): Promise<void> {
  return perform(database, platform.deleteResource(path));
}
