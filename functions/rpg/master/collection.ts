import * as z from 'zod';
import * as rpg from '../../../schema/calls/rpg.generated.ts';
import { rowOf } from '../../shared/database/columns.ts';
import type { Database } from '../../shared/database/database.ts';
import { decideOnce } from '../../shared/database/once.ts';
import { idParameter, idPath } from '../../shared/http/fields.ts';
import { idempotencyHeaders, idempotencyOf } from '../../shared/http/idempotency.ts';
import { encodeCursor, idPageQuery, pageOf } from '../../shared/http/paging.ts';
import type { Route } from '../../shared/http/route.ts';
import { actorHeaders, requireGameMaster } from '../actor.ts';
import { capitalised } from '../capitalised.ts';
import { problem, type RpgCode } from '../problems.ts';
import { type RpgDependencies, route } from '../route.ts';
import type { Outcome } from '../rules/happenings.ts';
import { marked } from '../rules/names.ts';
import type { World } from '../rules/world.ts';
import { assemble, loadGame, partsOf, type StoredGame } from '../store/load.ts';
import { SAVE_ERRORS, saveCall, saveGame } from '../store/save.ts';
import { checkLimits } from './check-limits.ts';
import { find } from './checks.ts';
import { NEW_ID, withoutLooseEnds } from './edits.ts';
import { afterEdit } from './trace.ts';

type Also = Parameters<typeof loadGame>[3];

/** One of the lists of a game that its master edits. */
interface Collection<Thing, Changes> {
  readonly noun: 'entity' | 'event' | 'dialog';
  readonly plural: 'entities' | 'events' | 'dialogs';
  readonly schemas: {
    readonly created: z.ZodType<Changes>;
    readonly changed: z.ZodType<Changes>;
    readonly shown: z.ZodObject;
  };
  readonly blank: Thing;
  /** Those that `change` and `check` refuse with. */
  readonly errors: readonly RpgCode[];
  readonly deletion: {
    readonly description: string;
    readonly errors?: RpgCode[];
    check?(thing: Thing): void;
  };
  things(world: World): Thing[];
  /** The catalogue rows that these changes name. */
  needs?(changes: Changes): Also;
  change(thing: Thing, changes: Changes): Thing;
  check(world: World, thing: Thing): void;
}

const MERGING = 'Objects are merged and lists are replaced. An edit fires no event, and unlocks nothing.';

/** The five routes of a collection. Each write loads the game, edits and checks it, settles it and saves it. */
export function collectionRoutes<Thing extends { id: number }, Changes>(
  collection: Collection<Thing, Changes>,
): Route<RpgDependencies>[] {
  const { noun, plural, schemas, things, deletion } = collection;
  const key = `${noun}Id`;
  const listPath = `/v1/rpg/games/{id}/${plural}`;
  const path = `${listPath}/{${key}}`;
  const ofList = { params: idPath, headers: actorHeaders };
  const ofOne = { params: z.object({ ...idPath.shape, [key]: idParameter }), headers: actorHeaders };
  const access = ['rpg'] as const;
  const one = `${noun === 'dialog' ? 'a' : 'an'} ${noun}`;
  const errors: RpgCode[] = ['game_master_only', 'rpg_game_not_found'];
  const writeErrors: RpgCode[] = [...errors, ...SAVE_ERRORS, ...collection.errors, 'scene_too_large'];

  const named = ({ world }: StoredGame, params: Readonly<Record<string, number>>): Thing =>
    find(things(world), noun, params[key]);
  // Parsing leaves out what only the rules need.
  const show = (thing: Thing): Record<string, unknown> => schemas.shown.parse(thing);

  function edit(stored: StoredGame, old: Thing, changes: Changes): { outcome: Outcome; edited: Thing } {
    const thing = collection.change(old, changes);
    const others = things(stored.world);
    const list =
      old.id === NEW_ID ? [...others, thing] : others.map((other) => (other === old ? thing : other));
    const world = { ...stored.world, [plural]: list };
    collection.check(world, thing);
    checkLimits(stored.world, world);
    const outcome = afterEdit(stored.world, world, {
      verb: old.id === NEW_ID ? 'adds' : 'changes',
      noun,
      id: old.id,
    });
    return { outcome, edited: find(things(outcome.world), noun, old.id) };
  }

  return [
    route({
      id: `createRpg${capitalised(noun)}`,
      method: 'post',
      path: listPath,
      summary: `Create ${one}`,
      access,
      request: { ...ofList, headers: actorHeaders.extend(idempotencyHeaders.shape), body: schemas.created },
      status: 201,
      response: schemas.shown,
      errors: [...new Set<RpgCode>([...writeErrors, 'scene_not_set', `${noun}_not_found`])],
      async handle(request, { database }) {
        const master = requireGameMaster(request.headers);
        const { id, thing } = await decideOnce(database, idempotencyOf(`rpg ${noun}`, request), {
          read: partsOf(request.params.id, master, collection.needs?.(request.body)),
          decide(parts) {
            const stored = assemble(parts);
            if (stored.campaignId === null) throw problem('scene_not_set');
            const { outcome, edited } = edit(stored, collection.blank, request.body);
            const added = rpg.addedId({ newIds: saveCall(stored, outcome) });
            return { write: rowOf({ id: added }), known: { thing: edited } };
          },
          readReleased: async (id) => ({ id, thing: named(await load(database, request), { [key]: id }) }),
        });
        return show({ ...thing, id });
      },
    }),
    route({
      id: `listRpg${capitalised(plural)}`,
      method: 'get',
      path: listPath,
      summary: `List a game's ${plural}`,
      access,
      request: { ...ofList, query: idPageQuery },
      status: 200,
      response: pageOf(schemas.shown),
      errors,
      async handle(request, { database }) {
        const { limit, cursor = 0 } = request.query;
        const rest = things((await load(database, request)).world).filter(({ id }) => id > cursor);
        const nextCursor = rest.length > limit ? encodeCursor(rest[limit - 1]?.id) : null;
        return { items: rest.slice(0, limit).map(show), nextCursor };
      },
    }),
    route({
      id: `getRpg${capitalised(noun)}`,
      method: 'get',
      path,
      summary: `Read ${one}`,
      access,
      request: ofOne,
      status: 200,
      response: schemas.shown,
      errors: [...errors, `${noun}_not_found`],
      handle: async (request, { database }) => show(named(await load(database, request), request.params)),
    }),
    route({
      id: `updateRpg${capitalised(noun)}`,
      method: 'patch',
      path,
      summary: `Change ${one}`,
      description: MERGING,
      access,
      request: { ...ofOne, body: schemas.changed },
      status: 200,
      response: schemas.shown,
      errors: [...writeErrors, `${noun}_not_found`],
      async handle(request, { database }) {
        const stored = await load(database, request, collection.needs?.(request.body));
        const { outcome, edited } = edit(stored, named(stored, request.params), request.body);
        await saveGame(database, stored, outcome);
        return show(edited);
      },
    }),
    route({
      id: `deleteRpg${capitalised(noun)}`,
      method: 'delete',
      path,
      summary: `Delete ${one}`,
      description: deletion.description,
      access,
      request: ofOne,
      status: 204,
      errors: [...errors, ...SAVE_ERRORS, `${noun}_not_found`, ...(deletion.errors ?? [])],
      async handle(request, { database }) {
        const stored = await load(database, request);
        const old = named(stored, request.params);
        deletion.check?.(old);
        // The others get their letters first, so that none takes the letter of the one that goes.
        const before = { ...stored.world, entities: marked(stored.world.entities) };
        const world = { ...before, [plural]: things(before).filter(({ id }) => id !== old.id) };
        await saveGame(
          database,
          stored,
          afterEdit(before, withoutLooseEnds(world), { verb: 'removes', noun, id: old.id }),
        );
      },
    }),
  ];
}

interface MasterRequest {
  readonly params: z.output<typeof idPath>;
  readonly headers: z.output<typeof actorHeaders>;
}

function load(database: Database, { params, headers }: MasterRequest, also?: Also): Promise<StoredGame> {
  return loadGame(database, params.id, requireGameMaster(headers), also);
}
