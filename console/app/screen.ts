import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { ApiRoute } from './session.ts';

export const GROUPS = ['Players', 'Set-up', 'RPG'] as const;

export interface Screen {
  /** Under /console, or under its parent's: `/players/$id`. */
  readonly path: string;
  /** A key that may not call this route is not offered the screen, and is refused at its address. */
  readonly needs?: ApiRoute;
  readonly navigation?: {
    readonly label: string;
    readonly icon: Icon;
    readonly group?: (typeof GROUPS)[number];
  };
  /** Imports the component on demand. */
  load(): Promise<() => ReactNode>;
  /** Shown in the component's `<Outlet />`. */
  readonly children?: readonly Screen[];
}

/** For `load`: one of those that `components.ts` exports. */
export function lazily(name: keyof typeof import('./components.ts')): Screen['load'] {
  return async () => (await import('./components.ts'))[name];
}
