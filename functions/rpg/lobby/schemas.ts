import * as z from 'zod';
import { id, idParameter, time } from '../../shared/http/fields.ts';
import { idPageFields } from '../../shared/http/paging.ts';
import { discordId } from '../actor.ts';
import { tolerantEnum } from '../fields.ts';
import { ENDINGS, GAME_STATES } from '../rules/world.ts';
import { rules } from '../story-fields.ts';

const user = z.object({
  discordId,
  ready: z.boolean(),
  present: z.boolean().meta({ description: 'False for one who has left a started game, and may come back.' }),
  character: z.object({ id, name: z.string(), class: z.string(), race: z.string() }).nullable(),
});

export const game = z
  .object({
    id,
    token: z.string().meta({ examples: ['K7MWXA3DRT9E'] }),
    state: z.enum(GAME_STATES),
    ending: z.enum(ENDINGS).nullable(),
    hostId: discordId,
    channelId: discordId.nullable(),
    campaignId: id.nullable(),
    round: z.int().meta({ description: '0 until play begins.' }),
    users: z.array(user),
    createdAt: time,
    finishedAt: time.nullable(),
  })
  .meta({ id: 'RpgGame' });

export type Game = z.output<typeof game>;

export const newGame = z.strictObject({
  channelId: discordId.nullable().default(null),
  rules: rules.optional().describe("The optional rules to turn on or off, whatever the campaign's are."),
});

export const gameQuery = z.strictObject({
  channelId: discordId.optional(),
  campaignId: idParameter.optional(),
  state: tolerantEnum(GAME_STATES).optional(),
  ...idPageFields,
});

export type GameQuery = z.output<typeof gameQuery>;

export const gameStart = z.strictObject({
  campaignId: id,
  seed: z
    .union([z.string().min(1).max(100), z.int()])
    .optional()
    .meta({
      description: 'The same seed and actions give the same game. Random unless given, and never shown.',
    }),
});
