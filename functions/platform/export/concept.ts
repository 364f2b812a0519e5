import * as z from 'zod';
import { pageFields, pageOf } from '../../shared/http/paging.ts';
import type { PlayerData } from '../../shared/player-data.ts';
import type { Concept } from '../concept.ts';
import { playerPath } from '../players/schemas.ts';
import { route } from '../route.ts';
import { exportPlace, readExport } from './queries.ts';
import { sectionsOf } from './sections.ts';

/** Takes the other concepts' declarations, because importing the list of concepts would be a cycle. */
export function playerExport(playerData: readonly PlayerData[]): Concept {
  const sections = sectionsOf(playerData);
  const item = z
    .object({
      kind: z.string().meta({
        description: `One of ${sections.map(({ kind }) => `\`${kind}\``).join(', ')}. More may be added.`,
        examples: ['badge'],
      }),
      data: z.record(z.string(), z.unknown()).meta({ examples: [{ game: 'MOONRACE01', badge: 'Pilot' }] }),
    })
    .meta({ id: 'ExportItem' });

  const exportPlayer = route({
    id: 'exportPlayer',
    method: 'get',
    path: '/v1/players/{id}/export',
    summary: 'List everything that is held about a player',
    description:
      'Each page shows the data as it is at that moment. To rebuild a save, join the `base64` of one ' +
      "version's `save_piece` items in order of `number`.",
    access: ['self', 'support'],
    self: 'id',
    request: { params: playerPath, query: z.strictObject(pageFields(exportPlace)) },
    status: 200,
    response: pageOf(item),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => readExport(database, sections, params.id, query),
  });
  return { routes: { Players: [exportPlayer] } };
}
