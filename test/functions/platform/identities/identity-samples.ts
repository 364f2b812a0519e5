import { ok } from '../../../support/http.ts';
import { newSecret, turnOn } from './guests.ts';

export function identitySamples(api) {
  let made = 0;
  const newProvider = async () => (await turnOn(api, `sample-${++made}`)).name;
  async function link({ id }) {
    return [`/v1/players/${id}/identities/${await newProvider()}`, { proof: newSecret() }];
  }
  return {
    putProvider: { who: 'admin', prepare: () => [`/v1/providers/sample-${++made}`, { kind: 'device' }] },
    listProviders: { who: 'public', prepare: () => ['/v1/providers'] },
    getProvider: { who: 'support admin', prepare: async () => [`/v1/providers/${await newProvider()}`] },
    deleteProvider: { who: 'admin', prepare: async () => [`/v1/providers/${await newProvider()}`] },
    signInWithProvider: {
      who: 'public',
      prepare: async () => [
        `/v1/auth/providers/${await newProvider()}`,
        { proof: newSecret(), region: 'Europe' },
      ],
    },
    linkIdentity: { who: 'owner sessions admin', calls: 3, prepare: link },
    listIdentities: {
      who: 'owner sessions server admin',
      prepare: ({ id }) => [`/v1/players/${id}/identities`],
    },
    unlinkIdentity: {
      who: 'owner sessions admin',
      calls: 2,
      async prepare(owner) {
        await ok(api.admin.put(...(await link(owner))));
        const request = await link(owner);
        await ok(api.admin.put(...request));
        return request;
      },
    },
  };
}
