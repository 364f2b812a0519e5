import type { Access } from '../shared/auth/access.ts';
import type { ApiDependencies } from '../shared/http/app.ts';
import { mayWrite, routesOf } from '../shared/http/route.ts';
import type { Mailer } from '../shared/mail.ts';
import { type PushDependencies, withPush } from '../shared/push/push.ts';
import { audited } from './audit/audited.ts';
import type { PlatformCode } from './problems.ts';
import type { PlatformSettings } from './settings.ts';

export interface PlatformDependencies extends ApiDependencies, PushDependencies {
  /** Where the sender of a request opens a WebSocket, before its pass is added. Absent when push is off. */
  readonly socketUrl?: ((requestUrl: string) => string) | undefined;
  /** Absent when mail is off. */
  readonly mailer?: Mailer | undefined;
  readonly settings: PlatformSettings;
}

export const route = routesOf<PlatformDependencies, PlatformCode>(
  (description, request, dependencies, handle) => {
    if (!mayWrite(description)) return handle(dependencies);
    // Any write may fire a trigger that announces an event.
    return withPush(dependencies, (database) =>
      audited(description, request, { ...dependencies, database }, handle),
    );
  },
);

export const PLAYER_OR_SERVER: Access = ['player', 'server'];
export const SELF_OR_SERVER: Access = ['self', 'server'];
