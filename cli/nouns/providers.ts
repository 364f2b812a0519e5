import { answerOf, type Schemas } from '../../client/client.ts';
import type { ProviderSettings } from '../../functions/platform/providers/schemas.ts';
import type { Noun } from './noun.ts';
import type { Columns } from './table.ts';
import { oneOf, positive, providerName, words, wrongUsage } from './values.ts';
import type { VerbContext } from './verb-context.ts';

const KINDS = ['device', 'oidc', 'steam', 'custom'] as const;

const COLUMNS: Columns<Schemas['Provider']> = { Name: ({ name }) => name, Kind: ({ kind }) => kind };

const DETAILS: Columns<Schemas['ProviderDetails']> = {
  ...COLUMNS,
  Issuer: ({ issuer }) => issuer,
  Audiences: ({ audiences }) => audiences?.join(', '),
  'Hashed nonce': ({ hashedNonce }) => hashedNonce,
  'App id': ({ appId }) => appId,
  Identity: ({ identity }) => identity,
  Endpoint: ({ endpoint }) => endpoint,
};

interface Options {
  readonly issuer?: string;
  readonly audiences?: string;
  readonly hashedNonce?: boolean;
  readonly appId?: string;
  readonly apiKey?: string;
  readonly identity?: string;
  readonly endpoint?: string;
}

function settingsOf(kind: (typeof KINDS)[number], options: Options): ProviderSettings {
  const { issuer, audiences, hashedNonce, appId, apiKey, identity, endpoint } = options;
  if (kind !== 'oidc' && (issuer ?? audiences ?? hashedNonce) !== undefined) {
    throw wrongUsage('--issuer, --audiences and --hashed-nonce are for an oidc provider.');
  }
  if (kind !== 'steam' && (appId ?? apiKey ?? identity ?? endpoint) !== undefined) {
    throw wrongUsage('--app-id, --api-key, --identity and --endpoint are for a steam provider.');
  }
  if (kind === 'oidc') {
    if (!issuer || !audiences) throw wrongUsage('An oidc provider needs --issuer and --audiences.');
    return { kind, issuer, audiences: words(audiences), hashedNonce };
  }
  if (kind === 'steam') {
    if (!appId || !apiKey) throw wrongUsage('A steam provider needs --app-id and --api-key.');
    return { kind, appId: positive(appId, '--app-id'), apiKey, identity, endpoint };
  }
  return { kind };
}

export const providers: Noun = {
  name: 'providers',
  summary: 'the ways to sign in without a password',
  verbs: [
    {
      usage: 'set <name> <kind>',
      summary: 'turn on or change a device, oidc, steam or custom provider',
      example: 'device device',
      options: {
        '--issuer <url>': 'oidc: who issues the ID tokens',
        '--audiences <ids>': 'oidc: the client ids of your apps, with commas between',
        '--hashed-nonce': 'oidc: accept only tokens that hold the SHA-256 of their nonce',
        '--app-id <number>': "steam: the game's app id",
        '--api-key <secret>': 'steam: a publisher Web API key',
        '--identity <text>': 'steam: what the game passes to GetAuthTicketForWebApi',
        '--endpoint <url>': "steam: an address to use instead of Steam's partner API",
      },
      async run({ api, options, show }: VerbContext<Options>, name, kind) {
        const params = { path: { name: providerName(name) } };
        const body = settingsOf(oneOf(kind, 'The kind', KINDS), options);
        show(COLUMNS, await answerOf(api.PUT('/v1/providers/{name}', { params, body })));
      },
    },
    {
      usage: 'list',
      summary: 'list the providers that are on',
      example: '',
      kind: 'list',
      run: ({ api, list }) => list(COLUMNS, (query) => api.GET('/v1/providers', { params: { query } })),
    },
    {
      usage: 'show <provider>',
      summary: "show a provider's settings, without its secret",
      example: 'device',
      async run({ api, show }, provider) {
        const params = { path: { name: providerName(provider) } };
        show(DETAILS, await answerOf(api.GET('/v1/providers/{name}', { params })));
      },
    },
    {
      usage: 'delete <provider>',
      summary: 'turn a provider off; its identities are kept',
      example: 'steam',
      kind: 'destroys',
      async run({ api, confirm, perform }, provider) {
        const name = providerName(provider);
        await confirm(`Turn ${name} off? Players who have no other way in cannot sign in until it is back.`);
        await perform(
          api.DELETE('/v1/providers/{name}', { params: { path: { name } } }),
          `Turned ${name} off.`,
        );
      },
    },
  ],
};
