import type { Schemas } from '../../client/client.ts';
import { integer, isNone, oneOf, optional, positive, words, wrongUsage } from './values.ts';

type Board = Schemas['Board'];
type Reward = Board['rewards'][number];
type Switches = Partial<Pick<Board, 'clientScores' | 'public' | 'fromMatches'>>;

export type BoardOptions = Switches &
  Partial<Record<'order' | 'keep' | 'periods' | 'timeZone' | 'decimals' | 'min' | 'max' | 'rewards', string>>;

export const PERIODS = ['all', 'day', 'week', 'month', 'season'] as const;

export const SWITCHES = {
  '--client-scores': 'players may submit their own scores',
  '--public': 'anyone may read it, with no credential',
  '--from-matches': "it takes the scores of the game's matches",
};

export const SETTINGS = {
  '--order <order>': 'which value ranks first: highest or lowest',
  '--keep <rule>': "how a player's scores make their value: best, sum or latest",
  '--periods <periods>': `one or more of ${PERIODS.join(', ')}, as in day,all`,
  '--time-zone <zone>': 'where its days begin, such as Europe/Paris',
  '--decimals <count>': 'digits after the point, from 0 to 6',
  '--min <score>': 'the lowest score that it takes, or none',
  '--max <score>': 'the highest score that it takes, or none',
  '--rewards <tiers>':
    'as in "day 1 coins=100 gems=1; day 10 coins=20": a period, up to which rank, and what; or none',
  ...SWITCHES,
};

export function settingsOf(
  options: BoardOptions,
): Partial<Omit<Board, 'game' | 'key' | 'name' | 'createdAt'>> {
  const { timeZone, clientScores, fromMatches } = options;
  return {
    order: optional((text) => oneOf(text, '--order', ['highest', 'lowest']), options.order),
    keep: optional((text) => oneOf(text, '--keep', ['best', 'sum', 'latest']), options.keep),
    periods: optional(
      (text) => words(text).map((word) => oneOf(word, '--periods', PERIODS)),
      options.periods,
    ),
    timeZone,
    decimals: optional(integer, options.decimals, '--decimals'),
    min: optional(bound, options.min, '--min'),
    max: optional(bound, options.max, '--max'),
    clientScores,
    public: options.public,
    fromMatches,
    rewards: optional(rewards, options.rewards),
  };
}

/** More digits would be rounded on their way into JSON. */
export function decimal(text: string, name: string): number {
  const isNumber = /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text.trim());
  if (!isNumber || text.replace(/\D/g, '').replace(/^0+|0+$/g, '').length > 15) {
    throw wrongUsage(`${name} must be a number of up to 15 digits, such as 61.25, not "${text}".`);
  }
  return Number(text);
}

export function describeRewards(all: readonly Reward[]): string {
  return all
    .map(({ period, upToRank, grants }) =>
      [period, upToRank, ...Object.entries(grants).map((grant) => grant.join('='))].join(' '),
    )
    .join('; ');
}

function bound(text: string, name: string): number | null {
  return isNone(text) ? null : decimal(text, name);
}

function rewards(text: string): Reward[] {
  if (isNone(text)) return [];
  const tiers = text.replace(/\s*=\s*/g, '=').split(';');
  return tiers.filter((tier) => tier.trim()).map(reward);
}

function reward(text: string): Reward {
  const [period = '', rank = '', ...grants] = words(text);
  const amounts = new Map(grants.map(grant));
  if (amounts.size === 0 || amounts.size < grants.length) {
    throw wrongUsage(
      `A reward is a period, a rank and each resource once, as in "day 3 coins=100", not "${text.trim()}".`,
    );
  }
  return {
    period: oneOf(period, "A reward's period", ['day', 'week', 'month', 'season']),
    upToRank: positive(rank, "A reward's rank"),
    grants: Object.fromEntries(amounts),
  };
}

function grant(text: string): [string, number] {
  const [resource = '', ...amount] = text.split('=');
  return [resource, positive(amount.join('='), `The amount of ${resource}`)];
}
