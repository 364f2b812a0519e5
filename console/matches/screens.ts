import { lazily, type Screen } from '../app/screen.ts';

/** A tab of a game's page. */
export const matchesTab: Screen = {
  path: '/matches',
  needs: 'GET /v1/games/{reference}/matches',
  load: lazily('GameMatches'),
};

export const matchScreens: Screen[] = [
  {
    path: '/games/$reference/matches/$number',
    needs: 'GET /v1/games/{reference}/matches/{number}',
    load: lazily('MatchPage'),
  },
];
