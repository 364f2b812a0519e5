import type { operations } from '../../client/api.generated.ts';
import type { Schemas } from '../../client/index.ts';
import { capitalised } from '../ui/capitalised.ts';
import { formatTime } from '../ui/time.tsx';

type Entry = Schemas['AuditEntry'];

/** By action, or by action and the state that it set. The rest are worded from their names. */
const DEEDS: Readonly<Record<string, string>> = {
  'setPlayerState banned': 'Banned the player',
  'setPlayerState active': 'Activated the player, lifting any ban',
  'setPlayerState inactive': 'Deactivated the player',
  setPlayerState: "Changed the player's state",
  'setReportState closed': 'Closed a report',
  'setReportState open': 'Reopened a report',
  setReportState: 'Closed or reopened a report',
  'setMatchState finished': 'Settled a match',
  setMatchState: 'Moved a match on',
  mutePlayer: 'Muted the player',
  unmutePlayer: 'Lifted a mute',
  updatePlayer: 'Edited the player',
  erasePlayer: 'Erased the player',
  removeResults: "Removed the player's results",
  deleteEntries: 'Took the player off a board',
  createPasswordReset: 'Created a password reset code',
  createTransaction: 'Changed a balance',
  awardPlayerBadge: 'Awarded a badge',
  revokePlayerBadge: 'Withdrew a badge',
  putSave: 'Wrote a save',
  putConfig: "Saved a game's config",
  refreshStatistics: 'Refreshed the statistics',
} satisfies Partial<Record<keyof operations | `${keyof operations} ${string}`, string>>;

const PAST: Readonly<Record<string, string>> = {
  put: 'saved',
  set: 'set',
  update: 'changed',
  retry: 'retried',
};
/** By field, or by action and field. */
const LABELS = new Map(
  Object.entries({
    reference: 'Game',
    size: 'Bytes',
    url: 'URL',
    'setReportState id': 'Report',
    'deleteMessage id': 'Conversation',
    'deleteMessage number': 'Message',
    'setMatchState number': 'Match',
    'voidMatch number': 'Match',
  }),
);

const wordsOf = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/ url$/, ' URL');

/** `createRegion` becomes `Created a region`. */
export function deedOf({ action, details }: Entry): string {
  const [verb = '', ...rest] = wordsOf(action).split(' ');
  const thing = rest.join(' ').replace('rpg', 'RPG');
  const plainly = `${PAST[verb] ?? verb.replace(/e?$/, 'ed')} ${/^[aeiouR]/.test(thing) ? 'an' : 'a'} ${thing}`;
  return DEEDS[`${action} ${textOf(details.state)}`] ?? DEEDS[action] ?? capitalised(plainly);
}

/** Labels and values, without what the deed and the player's name already say. */
export function particularsOf({ action, playerId, details }: Entry): [string, string][] {
  const isSaid = (name: string, value: unknown): boolean =>
    (name === 'state' && `${action} ${textOf(value)}` in DEEDS) ||
    (value === playerId && (name === 'playerId' || (name === 'id' && !/Report|Message/.test(action))));
  return Object.entries(details)
    .filter(([name, value]) => !isSaid(name, value) && textOf(value) !== '')
    .map(([name, value]) => [
      LABELS.get(`${action} ${name}`) ?? LABELS.get(name) ?? capitalised(wordsOf(name)),
      textOf(value),
    ]);
}

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(textOf).join('; ');
  if (value instanceof Object) {
    if ('playerId' in value && 'score' in value) return `player ${value.playerId} scores ${value.score}`;
    return Object.entries(value)
      .map(([name, inner]) => `${wordsOf(name)} ${textOf(inner)}`)
      .join(', ');
  }
  const text = String(value ?? 'none');
  return new Date(text).toJSON() === text ? formatTime(text) : text;
}
