import type { Concept } from '../concept.ts';
import { playerEvents } from './events.ts';
import { playerProblems } from './problems.ts';
import { playerRoutes } from './routes.ts';

export const players: Concept<keyof typeof playerProblems> = {
  routes: { Players: playerRoutes },
  problems: playerProblems,
  events: playerEvents,
  playerData: [
    // The row loses its names and password, and stays so that other players' history remains whole.
    {
      table: 'platform.players',
      column: 'id',
      erasure: 'kept',
      export: {
        kind: 'player',
        fields: [
          'id',
          'username',
          'displayName',
          'email',
          'regionId',
          'state',
          'stateReason',
          'stateChangedAt',
          'createdAt',
          'erasedAt',
        ],
      },
    },
    { table: 'platform.displayNameKeys', column: 'playerId', erasure: 'deleted', export: null },
  ],
};
