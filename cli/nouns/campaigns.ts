import { type Api, answerOf, type Schemas } from '../../client/client.ts';
import type { CheckOptions } from '../campaigns/check.ts';
import type { ImportOptions } from '../campaigns/import.ts';
import { findInList } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import type { VerbContext } from './verb-context.ts';

type Summary = Schemas['RpgCampaignSummary'];

const COLUMNS: Columns<Summary> = {
  Id: (campaign) => campaign.id,
  Name: (campaign) => campaign.name,
  Created: (campaign) => time(campaign.createdAt),
};
const DETAILS: Columns<Schemas['RpgCampaign'] | Schemas['RpgCampaignChoices']> = {
  Id: (campaign) => campaign.id,
  Name: (campaign) => campaign.name,
  Classes: (campaign) => Object.keys(campaign.classes).join(', '),
  Races: (campaign) => Object.keys(campaign.races).join(', '),
};

const CHECK_NOTES = `
Exits with 2 if the file cannot be parsed, with 3 for other faults, and with 0
if there are only warnings. In YAML, anchors and << work, and a name such as no
or 007 stays text.`;

const IMPORT_NOTES = `
The wall options combine, and "--wall-property shape" means the tiles that have
a collision shape. Hidden layers count, and lines do not. An infinite map is
cropped to what is painted.

An object is understood by its class, or else by its name:
  start, spawn, player    the start (default: the middle of the largest area)
  exit, goal, finish      an event that wins
  door, gate              a door
  chest, treasure         a chest
  enemy, monster, boss    an enemy
  merchant, shop          a merchant
  npc                     a creature that takes no turns
  event, trigger, sign    an event, from its text or message property`;

function findCampaign(api: Api, text: string): Promise<Summary> {
  return findInList('campaign', text, (query) => api.GET('/v1/rpg/campaigns', { params: { query } }));
}

export const campaigns: Noun = {
  name: 'campaigns',
  summary: "the RPG's campaigns",
  verbs: [
    // These three import their parsers and the RPG's rules when run, so that other commands start quickly.
    {
      usage: 'check <file>',
      summary: "list a YAML or JSON campaign's faults and warnings, without a server",
      example: 'cellar.yaml --draw cellar.png',
      notes: CHECK_NOTES,
      offline: true,
      options: {
        '--draw <picture>': 'draw the whole map in a .png or .svg file',
        '--force': 'replace the picture if it exists',
      },
      run: async (context: VerbContext<CheckOptions>, file) =>
        (await import('../campaigns/check.ts')).checkFile(context, file),
    },
    {
      usage: 'load <file>',
      summary: 'store a campaign from a YAML or JSON file, or list its faults',
      example: 'cellar.yaml',
      async run(context, file) {
        const { loadCampaign } = await import('../campaigns/load.ts');
        context.show(DETAILS, await loadCampaign(context, file));
      },
    },
    {
      usage: 'import <map> <file>',
      summary: 'start a campaign file from a Tiled map, without a server',
      example: 'cave.tmx cave.yaml --wall-layer Walls',
      notes: IMPORT_NOTES,
      offline: true,
      options: {
        '--wall-layer <names>': 'layers or groups whose tiles and shapes are walls',
        '--wall-property <name>': 'what marks a tile, an object or a layer as wall: collides, or class=rock',
        '--wall-tiles <ids>': 'tiles that are walls, as the map numbers them: 3,7,12-15',
        '--floor-layer <names>': 'layers or groups outside which all is wall',
        '--force': 'replace the file if it exists',
      },
      run: async (context: VerbContext<ImportOptions>, map, file) =>
        (await import('../campaigns/import.ts')).importMap(context, map, file),
    },
    {
      usage: 'list',
      summary: 'list campaigns',
      example: '',
      kind: 'list',
      run: ({ api, list }) => list(COLUMNS, (query) => api.GET('/v1/rpg/campaigns', { params: { query } })),
    },
    {
      usage: 'show <id-or-name>',
      summary: 'show a campaign; with --json, the whole document, fit to load again',
      example: '1 --json',
      async run({ api, show }, campaign) {
        const { id } = await findCampaign(api, campaign);
        show(DETAILS, await answerOf(api.GET('/v1/rpg/campaigns/{id}', { params: { path: { id } } })));
      },
    },
    {
      usage: 'delete <id-or-name>',
      summary: 'delete a campaign that no game uses',
      example: '1',
      kind: 'destroys',
      async run({ api, confirm, perform }, campaign) {
        const { id, name } = await findCampaign(api, campaign);
        await confirm(`Delete the campaign ${name} (id ${id})?`);
        await perform(api.DELETE('/v1/rpg/campaigns/{id}', { params: { path: { id } } }), `Deleted ${name}.`);
      },
    },
  ],
};
