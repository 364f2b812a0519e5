import type { Schemas } from '../../client/index.ts';

/** The made-up users of a play-test. Discord's ids count time, and reach these in 2083. The first is the host. */
export const TESTERS = ['Alder', 'Birch', 'Cedar', 'Damson', 'Elm', 'Fern'].map((name, index) => ({
  name,
  discordId: `900000000000000000${index + 1}`,
}));
export const TEST_HOST = '9000000000000000001';

export function isPlayTest({ users }: Schemas['RpgGame']): boolean {
  return users.every((user) => TESTERS.some(({ discordId }) => discordId === user.discordId));
}

/** The header for a Discord user, or with none for the game master. */
export function actingAs(user?: string): { 'Discord-User-Id'?: string; 'Game-Master'?: string } {
  return user ? { 'Discord-User-Id': user } : { 'Game-Master': 'true' };
}
