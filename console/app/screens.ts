import { deploymentScreens } from '../deployment/screens.ts';
import { gameScreens } from '../games/screens.ts';
import { matchScreens } from '../matches/screens.ts';
import { moderationScreens } from '../moderation/screens.ts';
import { overviewScreens } from '../overview/screens.ts';
import { playerScreens } from '../players/screens.ts';
import { regionScreens } from '../regions/screens.ts';
import { rpgScreens } from '../rpg/screens.ts';
import type { Screen } from './screen.ts';

/** In the order of the navigation, within each group. */
export const SCREENS: readonly Screen[] = [
  // Each folder's list.
  ...overviewScreens,
  ...playerScreens,
  ...moderationScreens,
  ...matchScreens,
  ...gameScreens,
  ...regionScreens,
  ...deploymentScreens,
  ...rpgScreens,
];
