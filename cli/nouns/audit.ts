import type { Schemas } from '../../client/client.ts';
import { findInList, findPlayerId } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { optional } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const COLUMNS: Columns<Schemas['AuditEntry']> = {
  When: (entry) => time(entry.at),
  Key: (entry) => `${entry.keyName} (${entry.keyId})`,
  Action: (entry) => entry.action,
  Player: (entry) => entry.playerId,
  Details: (entry) => JSON.stringify(entry.details),
};

export const audit: Noun = {
  name: 'audit',
  summary: 'what admin and support keys have changed',
  verbs: [
    {
      usage: 'list',
      summary: 'list changes, newest first',
      example: '--player Ada',
      options: {
        '--player <player>': 'only changes to this player',
        '--by <id-or-name>': 'only changes made with this key. Give a revoked key by its id',
      },
      kind: 'list',
      async run({ api, options, list }: VerbContext<{ player?: string; by?: string }>) {
        const playerId = await optional((text) => findPlayerId(api, text), options.player);
        const keyId = await optional((text) => findKeyId(api, text), options.by);
        await list(COLUMNS, (page) =>
          api.GET('/v1/audit', { params: { query: { ...page, playerId, keyId } } }),
        );
      },
    },
  ],
};

async function findKeyId(api: VerbContext['api'], typed: string): Promise<number> {
  if (/^\d+$/.test(typed.trim())) return Number(typed);
  return (await findInList('key', typed, (query) => api.GET('/v1/keys', { params: { query } }))).id;
}
