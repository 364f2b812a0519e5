import { answerOf, type Schemas } from '../../client/client.ts';
import { SCOPES } from '../../functions/shared/auth/caller.ts';
import { findInList } from './lookups.ts';
import type { Noun } from './noun.ts';
import { type Columns, time } from './table.ts';
import { oneOf, words } from './values.ts';

const CURRENT: Columns<Schemas['CurrentKey']> = {
  Id: (key) => key.id,
  Name: (key) => key.name,
  Scopes: (key) => key.scopes.join(', '),
};
const COLUMNS: Columns<Schemas['Key']> = { ...CURRENT, Created: (key) => time(key.createdAt) };
const REVEALED: Columns<Schemas['RevealedKey']> = { ...COLUMNS, Key: ({ key }) => key };

export const keys: Noun = {
  name: 'keys',
  summary: 'API keys for game servers, bots and admins',
  verbs: [
    {
      usage: 'create <name> <scopes...>',
      summary: 'make a key, and show it once',
      example: '"Race server" server sessions',
      async run({ api, show, note }, name, ...typed) {
        const scopes = words(typed.join()).map((scope) => oneOf(scope, 'A scope', SCOPES));
        show(REVEALED, await answerOf(api.POST('/v1/keys', { body: { name, scopes } })));
        note('Store the key now: it cannot be shown again.');
      },
    },
    {
      usage: 'list',
      summary: 'list keys, without their secrets',
      example: '',
      kind: 'list',
      run: ({ api, list }) => list(COLUMNS, (query) => api.GET('/v1/keys', { params: { query } })),
    },
    {
      usage: 'current',
      summary: 'show the name and scopes of the key in use',
      example: '',
      run: async ({ api, show }) => show(CURRENT, await answerOf(api.GET('/v1/keys/current'))),
    },
    {
      usage: 'revoke <id-or-name>',
      summary: 'revoke a key',
      example: '"Race server"',
      kind: 'destroys',
      async run({ api, confirm, perform }, key) {
        const { id, name } = await findInList('key', key, (query) =>
          api.GET('/v1/keys', { params: { query } }),
        );
        await confirm(`Revoke the key ${name} (id ${id})? Whatever uses it will be locked out.`);
        await perform(api.DELETE('/v1/keys/{id}', { params: { path: { id } } }), `Revoked ${name}.`);
      },
    },
  ],
};
