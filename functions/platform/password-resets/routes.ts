import * as z from 'zod';
import * as platform from '../../../schema/calls/platform.generated.ts';
import { sha256 } from '../../shared/auth/secrets.ts';
import { selectValue } from '../../shared/database/routines.ts';
import { networkOf } from '../../shared/http/addresses.ts';
import { time, trimmedText } from '../../shared/http/fields.ts';
import { hashPassword } from '../auth/password-hashes.ts';
import { newPassword, session } from '../auth/schemas.ts';
import { openSession } from '../auth/sessions.ts';
import { email, playerPath } from '../players/schemas.ts';
import { problem } from '../problems.ts';
import { route } from '../route.ts';
import { generateCode, hashCode } from './codes.ts';
import { mailCode } from './mail-code.ts';

const code = trimmedText
  .min(1)
  .max(100)
  .meta({ description: 'Spaces, dashes and letter case do not matter.', examples: ['7KQ2-M9XD-4TRB-W0HC'] });

export const resetRoutes = [
  route({
    id: 'requestPasswordReset',
    method: 'post',
    path: '/v1/auth/password-resets',
    summary: 'Mail a code that resets a password',
    description:
      'The answer is the same whether or not a player has this email. A deployment without mail ' +
      'answers `mail_disabled`. The code lasts an hour, and earlier ones stay good. The answer comes ' +
      'after a set time: about half a second, or on AWS a little over two.',
    access: ['public'],
    request: { body: z.strictObject({ email }) },
    status: 202,
    errors: ['mail_disabled', 'too_many_reset_requests'],
    handle: ({ body, address }, dependencies) => mailCode(dependencies, body.email, address),
  }),
  route({
    id: 'createPasswordReset',
    method: 'post',
    path: '/v1/players/{id}/password-resets',
    summary: 'Make a reset code to hand to a player',
    description:
      'It lasts 24 hours, and replaces the last code that was made here for this player. It also ' +
      'works for a player without an email, who then signs in by username.',
    access: ['support'],
    request: { params: playerPath },
    status: 201,
    response: z.object({ code, expiresAt: time }).meta({ id: 'PasswordReset' }),
    errors: ['player_not_found'],
    async handle({ params }, { database }) {
      const code = generateCode();
      const issued = platform.issueResetCode({ playerId: params.id, codeHash: hashCode(code) });
      return { code, expiresAt: await selectValue(database, issued) };
    },
  }),
  route({
    id: 'resetPassword',
    method: 'post',
    path: '/v1/auth/password',
    summary: 'Set a password with a reset code, and sign in',
    description: "It ends the player's other sessions and codes.",
    access: ['public'],
    request: { body: z.strictObject({ code, password: newPassword }) },
    status: 200,
    response: session,
    errors: ['invalid_reset_code', 'player_banned', 'too_many_attempts', 'server_busy'],
    changesCredentials: true,
    async handle({ body, address }, dependencies) {
      const codeHash = hashCode(body.code);
      const source = sha256(`reset code ${networkOf(address)}`);
      // First, so that a wrong code costs no password hash.
      const isGood = await selectValue(dependencies.database, platform.tryResetCode({ codeHash, source }));
      if (!isGood) throw problem('invalid_reset_code');
      const passwordHash = await hashPassword(body.password, address);
      return openSession(dependencies, platform.resetPassword({ codeHash, passwordHash }));
    },
  }),
];
