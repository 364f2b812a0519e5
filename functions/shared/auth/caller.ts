import type { Actor } from '../../../schema/calls/call.ts';

export const SCOPES = ['server', 'sessions', 'rpg', 'support', 'admin'] as const;
export type Scope = (typeof SCOPES)[number];

export interface PlayerCaller {
  readonly kind: 'player';
  readonly playerId: number;
  readonly sessionId: number;
}

export interface KeyCaller {
  readonly kind: 'key';
  readonly keyId: number;
  readonly scopes: readonly string[];
}

export type Caller = PlayerCaller | KeyCaller | { readonly kind: 'anonymous' };

export const anonymous: Caller = { kind: 'anonymous' };

export function hasScope(caller: Caller, scope: Scope): boolean {
  return caller.kind === 'key' && (caller.scopes.includes(scope) || caller.scopes.includes('admin'));
}

/** Who the SQL routines are told is acting. Every key is privileged: the route's access says which scopes get here. */
export function actorOf(caller: Caller): Actor<number> {
  if (caller.kind === 'anonymous') throw new Error('An anonymous caller cannot act');
  return caller.kind === 'key' ? { privileged: true, id: null } : { privileged: false, id: caller.playerId };
}

/** For a route whose access admits players alone. */
export function asPlayer(caller: Caller): PlayerCaller {
  if (caller.kind !== 'player') throw new Error('The route admitted a caller that is not a player');
  return caller;
}

/** For a route whose access admits keys alone. */
export function asKey(caller: Caller): KeyCaller {
  if (caller.kind !== 'key') throw new Error('The route admitted a caller that is not a key');
  return caller;
}
