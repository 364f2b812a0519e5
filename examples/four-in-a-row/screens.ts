import { byId } from '../page.ts';

type Screen = 'menu' | 'searching' | 'inviting' | 'playing' | 'over';

export const isScreen = (screen: Screen): boolean => document.body.dataset.screen === screen;

/** Shows the parts whose `data-on` names this screen. */
export function showScreen(screen: Screen): void {
  if (isScreen(screen)) return;
  const focused = document.activeElement;
  document.body.dataset.screen = screen;
  for (const part of document.querySelectorAll<HTMLElement>('[data-on]')) {
    part.hidden = !part.dataset.on?.split(' ').includes(screen);
  }
  // Outside a match the board is only a picture.
  byId('board', HTMLElement).inert = screen !== 'playing' && screen !== 'over';
  if (focused?.closest('[hidden], [inert]')) {
    document.querySelector<HTMLElement>(`[data-on="${screen}"] button`)?.focus({ preventScroll: true });
  }
}
