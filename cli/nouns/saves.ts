import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { type Api, answerOf, type Schemas } from '../../client/client.ts';
import { rawBody } from '../../client/raw-body.ts';
import { requireWritable, writePrivateFile } from '../private-file.ts';
import { describePlayer, findPlayer, holderPath, playerPath } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { gamePath, optional, pathKey, positive, wrongUsage } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const SAVE = '/v1/games/{reference}/players/{id}/saves/{key}';

const COLUMNS: Columns<Schemas['Save']> = {
  Key: (save) => save.key,
  Version: (save) => save.version,
  Bytes: (save) => save.size,
  Type: (save) => save.contentType,
  Public: (save) => save.public,
  Locked: (save) => save.locked,
  Updated: (save) => time(save.updatedAt),
};

type SavePath = { reference: string; id: number; key: string };

async function savePath(api: Api, game: string, player: string, key: string): Promise<SavePath> {
  return { ...gamePath(game), key: pathKey(key, "A save's key"), ...(await playerPath(api, player)) };
}

async function download(
  api: Api,
  path: SavePath,
  version?: number,
): Promise<{ bytes: Uint8Array; type?: string }> {
  const request = api.GET(SAVE, { params: { path, query: { version } }, parseAs: 'arrayBuffer' });
  // The client gives no data for an empty body.
  const bytes = new Uint8Array((await answerOf(request)) ?? new ArrayBuffer(0));
  return { bytes, type: (await request).response.headers.get('Content-Type') ?? undefined };
}

export const saves: Noun = {
  name: 'saves',
  summary: "players' saves in a game",
  verbs: [
    {
      usage: 'upload <game> <player> <save> <file>',
      summary: 'write a save from a file',
      example: 'MOONRACE01 Ada slot1 slot1.json',
      options: {
        '--type <content-type>': 'its Content-Type (default: JSON for a .json file, and otherwise bytes)',
        '--public': 'let other players read it',
        '--no-public': 'stop that',
        '--locked': 'let its player read it, but not change it',
        '--no-locked': 'stop that',
      },
      async run(
        { api, options, show }: VerbContext<{ type?: string; public?: boolean; locked?: boolean }>,
        game,
        player,
        key,
        file,
      ) {
        const bytes = await readFile(file).catch((error: Error) => {
          throw wrongUsage(`Cannot read ${file}: ${error.message}`);
        });
        const type =
          options.type ?? (extname(file).toLowerCase() === '.json' ? 'application/json' : undefined);
        const query = { public: options.public, locked: options.locked };
        const params = { path: await savePath(api, game, player, key), query };
        show(COLUMNS, await answerOf(api.PUT(SAVE, { params, ...rawBody(bytes, type) })));
      },
    },
    {
      usage: 'list <game> <player>',
      summary: "list a player's saves",
      example: 'MOONRACE01 Ada',
      kind: 'list',
      async run({ api, list }, game, player) {
        const path = await holderPath(api, game, player);
        await list(COLUMNS, (query) =>
          api.GET('/v1/games/{reference}/players/{id}/saves', { params: { path, query } }),
        );
      },
    },
    {
      usage: 'download <game> <player> <save> <file>',
      summary: 'write a save to a file',
      example: 'MOONRACE01 Ada slot1 copy.json',
      options: {
        '--at-version <number>': 'one of the last three versions (default: the latest)',
        '--force': 'replace the file if it exists',
      },
      async run(
        { api, options, note }: VerbContext<{ atVersion?: string; force?: boolean }>,
        game,
        player,
        key,
        file,
      ) {
        const { force = false } = options;
        const version = optional(positive, options.atVersion, '--at-version');
        requireWritable(file, force);
        const { bytes } = await download(api, await savePath(api, game, player, key), version);
        await writePrivateFile(file, force, (handle) => handle.writeFile(bytes));
        note(`Wrote ${bytes.length} bytes to ${file}.`);
      },
    },
    {
      usage: 'restore <game> <player> <save> <version>',
      summary: 'write an earlier version of a save again, as its latest',
      example: 'MOONRACE01 Ada slot1 1',
      async run({ api, show }, game, player, key, text) {
        const version = positive(text, 'The version');
        const path = await savePath(api, game, player, key);
        const { bytes, type } = await download(api, path, version);
        show(COLUMNS, await answerOf(api.PUT(SAVE, { params: { path }, ...rawBody(bytes, type) })));
      },
    },
    {
      usage: 'delete <game> <player> <save>',
      summary: 'delete a save, with its earlier versions',
      example: 'MOONRACE01 Ada slot1',
      kind: 'destroys',
      async run({ api, confirm, perform }, game, text, key) {
        const player = await findPlayer(api, text);
        const path = { ...gamePath(game), id: player.id, key: pathKey(key, "A save's key") };
        const what = `the save ${path.key} of ${describePlayer(player)}`;
        await confirm(`Delete ${what}?`);
        await perform(api.DELETE(SAVE, { params: { path } }), `Deleted ${what}.`);
      },
    },
  ],
};
