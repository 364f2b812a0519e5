import * as z from 'zod';
import { id, playerIdField, playerIdParameter, time } from '../../shared/http/fields.ts';
import { idPageFields } from '../../shared/http/paging.ts';
import { gamePath } from '../games/schemas.ts';
import { reasonText } from '../moderation/schemas.ts';
import { shownUsername } from '../players/schemas.ts';

export const EVIDENCE_DAYS = 90;

const reportState = z.enum(['open', 'closed']);

export const newReport = z
  .strictObject({
    playerId: playerIdField.nonoptional().meta({ description: 'Who is reported.', examples: [2] }),
    reason: reasonText(2000).meta({ examples: ['Rude in chat'] }),
    conversationId: id.optional(),
    messageNumber: id.optional().meta({ description: 'A message of that player, in that conversation.' }),
    game: gamePath.shape.reference.optional(),
    match: id.optional().meta({ description: "A match's number, in that game." }),
  })
  .refine(({ conversationId, messageNumber }) => !messageNumber || conversationId, {
    path: ['conversationId'],
    error: 'is needed with messageNumber',
  })
  .refine(({ game, match }) => !match || game, { path: ['game'], error: 'is needed with match' });
export type NewReport = z.output<typeof newReport>;

/** Without the evidence, which may be a deleted message that the reporter can no longer read. */
export const reportReceipt = z
  .object({
    id,
    reporterId: id.nullable().meta({ description: 'Null once the reporter is erased.' }),
    playerId: id.meta({ examples: [2] }),
    reason: z.string().meta({ examples: ['Rude in chat'] }),
    conversationId: id.nullable(),
    messageNumber: id.nullable(),
    game: z
      .string()
      .nullable()
      .meta({ examples: [null] }),
    match: id.nullable().meta({ examples: [null] }),
    state: reportState,
    createdAt: time,
  })
  .meta({ id: 'ReportReceipt' });
export type ReportReceipt = z.output<typeof reportReceipt>;

export const report = z
  .object({
    ...reportReceipt.shape,
    username: shownUsername,
    reporterUsername: shownUsername,
    evidence: z
      .string()
      .nullable()
      .meta({
        description: `The message's text when it was reported. Null without a message, and after ${EVIDENCE_DAYS} days.`,
        examples: ['You are all useless'],
      }),
    note: z
      .string()
      .nullable()
      .meta({ examples: [null] }),
    closedAt: time.nullable().meta({ examples: [null] }),
  })
  .meta({ id: 'Report' });
export type Report = z.output<typeof report>;

export const reportQuery = z.strictObject({
  state: reportState.optional(),
  playerId: playerIdParameter.optional().meta({ description: 'Only reports about this player.' }),
  reporterId: playerIdParameter.optional().meta({ description: 'Only reports by this player.' }),
  ...idPageFields,
});
export type ReportQuery = z.output<typeof reportQuery>;

export const reportChange = z.strictObject({
  state: reportState,
  note: z
    .string()
    .trim()
    .max(2000)
    .optional()
    .meta({ description: 'For support alone. It stays unless given.', examples: ['Muted for a day'] }),
});
export type ReportChange = z.output<typeof reportChange>;
