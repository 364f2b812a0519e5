import * as z from 'zod';
import { discordSettings } from '../functions/discord/settings.ts';
import { docsSettings } from '../functions/docs/settings.ts';
import { SETTINGS } from '../functions/modules.ts';
import { adminKey } from '../functions/shared/auth/secrets.ts';
import { isAddressRange } from '../functions/shared/http/addresses.ts';
import { httpSettings } from '../functions/shared/http/settings.ts';
import { readSettings } from '../functions/shared/settings.ts';
import { DEFAULT_PREPARED_STATEMENTS } from './database/prepared-statements.ts';

/** The server's own variables, and then the settings that the functions also have on AWS. */
export const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  GAMEON_POOL_SIZE: z.coerce.number().int().min(2).max(1000).default(10),
  GAMEON_PREPARED_STATEMENTS: z.coerce.number().int().min(0).max(10_000).default(DEFAULT_PREPARED_STATEMENTS),
  GAMEON_DATA_DIR: z.string().default('.gameon'),
  GAMEON_ADMIN_KEY: adminKey.optional(),
  GAMEON_TRUSTED_PROXIES: z
    .string()
    .default('')
    .transform((list) => list.split(/[\s,;]+/).filter(Boolean))
    .refine(
      (ranges) => ranges.every(isAddressRange),
      'must be IP addresses or ranges, such as 127.0.0.1, 10.0.0.0/8',
    ),
  GAMEON_LIVE_URL: z.url({ protocol: /^wss?$/, error: 'must start with ws:// or wss://' }).optional(),
  GAMEON_STATISTICS_SECONDS: z.coerce.number().min(1).max(86_400).default(60),
  ...httpSettings,
  ...docsSettings,
  ...SETTINGS,
  ...discordSettings,
});

export type LocalSettings = z.output<typeof variables>;

export function readLocalSettings(environment: NodeJS.ProcessEnv): LocalSettings {
  return readSettings(variables, environment);
}

const databaseVariables = variables.pick({ DATABASE_URL: true, GAMEON_DATA_DIR: true });

export function readDatabaseSettings(environment: NodeJS.ProcessEnv): z.output<typeof databaseVariables> {
  return readSettings(databaseVariables, environment);
}
