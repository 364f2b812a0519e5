import * as z from 'zod';
import { fromDigits, id, idParameter, time } from '../../shared/http/fields.ts';
import { idPageFields } from '../../shared/http/paging.ts';
import { shownUsername } from '../players/schemas.ts';

export const auditQuery = z.strictObject({
  playerId: idParameter.optional(),
  keyId: fromDigits(z.int().min(0)).optional(),
  ...idPageFields,
});
export type AuditQuery = z.output<typeof auditQuery>;

export const auditEntry = z
  .object({
    id,
    at: time,
    keyId: z.int().meta({ description: '0 is `GAMEON_ADMIN_KEY`.', examples: [2] }),
    keyName: z.string().meta({ examples: ['Support, night shift'] }),
    action: z.string().meta({ description: "The route's `operationId`.", examples: ['setPlayerState'] }),
    playerId: id
      .nullable()
      .describe("The player in the path, a report's subject or a deleted message's sender."),
    username: shownUsername,
    details: z.record(z.string(), z.unknown()).meta({
      description: "The request's path fields and body, without secrets. Empty once the player is erased.",
      examples: [{ id: 7, state: 'banned', reason: 'Cheating' }],
    }),
  })
  .meta({ id: 'AuditEntry' });
export type AuditEntry = z.output<typeof auditEntry>;
