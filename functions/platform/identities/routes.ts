import type { Access } from '../../shared/auth/access.ts';
import { pageOf } from '../../shared/http/paging.ts';
import { CONFIRMATION_ERRORS, confirmedPlayerId } from '../auth/password-checks.ts';
import { playerPath } from '../players/schemas.ts';
import { readProvider } from '../providers/queries.ts';
import { providerPath, providerQuery } from '../providers/schemas.ts';
import { route } from '../route.ts';
import { claimedIdentity } from './claims.ts';
import { linkIdentity, listIdentities, unlinkIdentity } from './queries.ts';
import { identity, identityChange, identityPath, providerSession, providerSignIn } from './schemas.ts';
import { signInWithProvider } from './sign-in.ts';

/** An admin key has the sessions scope anyway. Naming it puts its changes in the audit log. */
const MAY_CHANGE_IDENTITIES: Access = ['self', 'sessions', 'admin'];

export const identityRoutes = [
  route({
    id: 'signInWithProvider',
    method: 'post',
    path: '/v1/auth/providers/{name}',
    summary: 'Sign in with a device secret, an ID token or a Steam ticket',
    description:
      'The first sign-in makes a player, who has no email. It counts as a registration, so where ' +
      'registration is closed only known identities sign in. Simultaneous first sign-ins all get the ' +
      'same player. A provider that takes over 3 seconds to answer gives 503.',
    access: ['public'],
    request: { params: providerPath, body: providerSignIn },
    status: 200,
    response: providerSession,
    errors: [
      'invalid_proof',
      'provider_not_found',
      'provider_unavailable',
      'identity_not_found',
      'player_banned',
      'registration_closed',
      'too_many_registrations',
      'region_required',
      'region_not_found',
      'username_taken',
    ],
    handle: ({ params, body, address }, dependencies) =>
      signInWithProvider(dependencies, params.name, body, address),
  }),
  route({
    id: 'linkIdentity',
    method: 'put',
    path: '/v1/players/{id}/identities/{name}',
    summary: 'Link an identity to a player',
    description:
      "A player gives the new identity's `proof`, and a key its `subject`. It replaces the player's " +
      'identity with this provider, if they have one. To replace one, a player always gives ' +
      '`currentPassword` or `currentProof`. For a second device, turn on a second `device` provider.',
    access: MAY_CHANGE_IDENTITIES,
    self: 'id',
    request: { params: identityPath, body: identityChange },
    status: 200,
    response: identity,
    errors: [...CONFIRMATION_ERRORS, 'invalid_proof', 'player_not_found', 'identity_taken'],
    async handle(request, { database }) {
      const { params, body, caller } = request;
      // First, or the provider's delay would tell a right password from a wrong one when both end in 429.
      const claimed = await claimedIdentity(await readProvider(database, params.name), caller, body);
      return linkIdentity(database, {
        ...claimed,
        playerId: await confirmedPlayerId(database, request),
        provider: params.name,
        mayReplace: caller.kind === 'key' || body.currentProof !== undefined,
      });
    },
  }),
  route({
    id: 'listIdentities',
    method: 'get',
    path: '/v1/players/{id}/identities',
    summary: "List a player's identities",
    access: ['self', 'sessions', 'server'],
    self: 'id',
    request: { params: playerPath, query: providerQuery },
    status: 200,
    response: pageOf(identity),
    errors: ['player_not_found'],
    handle: ({ params, query }, { database }) => listIdentities(database, params.id, query),
  }),
  route({
    id: 'unlinkIdentity',
    method: 'delete',
    path: '/v1/players/{id}/identities/{name}',
    summary: 'Unlink an identity',
    description:
      "This identity's own `proof` counts as a `currentProof`. With `subject`, only that identity is " +
      'unlinked. The last way in cannot be unlinked. A way in is an identity whose provider is on, ' +
      'or an email with a password; when a key unlinks, an email is enough. No session ends.',
    access: MAY_CHANGE_IDENTITIES,
    self: 'id',
    request: { params: identityPath, body: identityChange },
    status: 204,
    errors: [...CONFIRMATION_ERRORS, 'player_not_found', 'identity_not_found', 'last_sign_in'],
    async handle(request, { database }) {
      const { id, name: provider } = request.params;
      const { proof, nonce, subject = null, ...confirmation } = request.body;
      const body =
        proof === undefined ? confirmation : { currentProof: { provider, proof, nonce }, ...confirmation };
      const playerId = await confirmedPlayerId(database, { ...request, params: { id }, body });
      await unlinkIdentity(database, request.caller, { playerId, provider, subject });
    },
  }),
];
