import { writeFile } from 'node:fs/promises';
import { parse, resolve } from 'node:path';
import { Document, isScalar, visit } from 'yaml';
import { formatOf } from '../../functions/rpg/campaigns/file/campaign-text.ts';
import { warningsOf } from '../../functions/rpg/campaigns/warnings/warnings.ts';
import { WALL } from '../../functions/rpg/rules/world.ts';
import { wrongUsage } from '../nouns/values.ts';
import type { VerbContext } from '../nouns/verb-context.ts';
import { requireWritable } from '../private-file.ts';
import { CampaignFile } from './campaign-file.ts';
import { readMap } from './tiled/read-map.ts';
import { toCampaign } from './tiled/to-campaign.ts';
import { terrainOf, type WallOptions } from './tiled/walls.ts';

export interface ImportOptions extends WallOptions {
  readonly force?: boolean;
}

const MAX_NOTES = 50;

/** Every row is quoted, so that the rows line up, and stay text whatever is drawn on them later. */
function toYaml(campaign: object): string {
  const document = new Document(campaign, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      for (const item of list.items) if (isScalar(item)) item.type = 'QUOTE_DOUBLE';
    },
    Map(key, fields) {
      if (typeof key === 'number') fields.flow = true;
    },
  });
  return document.toString({ lineWidth: 0 });
}

export async function importMap(
  { options, show, note }: VerbContext<ImportOptions>,
  mapPath: string,
  path: string,
): Promise<void> {
  const format = formatOf(path);
  if (!format)
    throw wrongUsage(`The campaign's file must end in .yaml, .yml or .json, and "${path}" does not.`);
  if (resolve(path) === resolve(mapPath)) throw wrongUsage('The campaign needs another file than the map.');
  const map = await readMap(mapPath);
  const rows = terrainOf(map, options);
  const { campaign, notes } = toCampaign(parse(mapPath).name, map, rows);
  const text = format === 'yaml' ? toYaml(campaign) : `${JSON.stringify(campaign, null, 2)}\n`;
  requireWritable(path, options.force ?? false);
  await writeFile(path, text, { flag: options.force ? 'w' : 'wx' });

  const file = new CampaignFile(path, text);
  const { faults, document } = file.check();
  const warnings = file.locate(document ? warningsOf(document) : []);
  const unread = map.tilesets.flatMap(({ failure }) =>
    failure ? `Did without a tileset. ${failure.message}` : [],
  );
  notes.unshift(...unread);
  for (const line of notes.slice(0, MAX_NOTES)) note(line);
  if (notes.length > MAX_NOTES) note(`There are ${notes.length - MAX_NOTES} more notes, which --json lists.`);
  for (const line of [...file.lines(faults), ...file.lines(warnings, 'warning: ')]) note(line);

  const size = { width: rows[0]?.length, height: rows.length };
  const walls = rows.flat().filter((cell) => cell === WALL).length;
  const columns = {
    Wrote: () => path,
    Map: () => `${size.width} × ${size.height}, with ${walls} walls`,
    Faults: () => faults.length || 'none',
    Warnings: () => warnings.length || 'none',
  };
  show(columns, { file: path, ...size, walls, notes, faults, warnings });
}
