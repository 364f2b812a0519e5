import { overviewScreens } from '../overview/screens.ts';
import { regionScreens } from '../regions/screens.ts';
import type { Screen } from './screen.ts';

/** In the order of the navigation, within each group. */
export const SCREENS: readonly Screen[] = [
  // Each folder's list.
  ...overviewScreens,
  ...regionScreens,
];
