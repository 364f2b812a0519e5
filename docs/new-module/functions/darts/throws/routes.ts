import { randomInt } from 'node:crypto';
import * as z from 'zod';
import { asPlayer } from '../../shared/auth/caller.ts';
import { id, idPath } from '../../shared/http/fields.ts';
import { problem } from '../problems.ts';
import { route } from '../route.ts';

const round = z.int().min(1).max(20);
const dartsThrow = z.object({ id, playerId: id, round, points: z.int() }).meta({ id: 'DartsThrow' });
const COLUMNS = ['id', 'playerId', 'round', 'points'] as const;

export const throwRoutes = [
  route({
    id: 'createDartsThrow',
    method: 'post',
    path: '/v1/darts/throws',
    summary: 'Throw a dart',
    access: ['player'],
    request: { body: z.strictObject({ round }) },
    status: 201,
    response: dartsThrow,
    errors: ['round_played'],
    handle: ({ caller, body }, { database }) =>
      database
        .insertInto('darts.throws')
        .values({ playerId: asPlayer(caller).playerId, round: body.round, points: randomInt(61) })
        .returning(COLUMNS)
        .executeTakeFirstOrThrow(),
  }),
  route({
    id: 'getDartsThrow',
    method: 'get',
    path: '/v1/darts/throws/{id}',
    summary: 'Read a throw',
    access: ['player', 'server'],
    request: { params: idPath },
    status: 200,
    response: dartsThrow,
    errors: ['throw_not_found'],
    handle: ({ params }, { database }) =>
      database
        .selectFrom('darts.throws')
        .select(COLUMNS)
        .where('id', '=', params.id)
        .executeTakeFirstOrThrow(() => problem('throw_not_found', params.id)),
  }),
];
